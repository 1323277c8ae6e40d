foreach name : ['drat', 'formula']
  suites += {'certificates-' + name: files('test_' + name + '.c')}
endforeach
transcripts += {'certificates-cases': files('certificates.cases')}
transcripts += {'docs-certificates': files('../../docs/certificates.md')}
