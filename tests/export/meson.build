foreach name : ['clauses', 'linear', 'peers']
  suites += {'export-' + name: files('test_' + name + '.c', 'trial.c')}
endforeach
foreach name : ['answers', 'decode', 'experiment', 'export']
  transcripts += {'export-' + name: files(name + '.cases')}
endforeach
transcripts += {'docs-exports': files('../../docs/exports.md')}
