foreach name : ['display', 'drawing', 'fixes', 'geometry', 'scenes']
  suites += {'pictures-' + name: files('test_' + name + '.c', 'documents.c')}
endforeach

transcripts += {'docs-pictures': files('../../docs/pictures.md')}
transcripts += {'pictures': files('pictures.cases')}
if find_program('chromium', required: false).found()
  transcripts += {'pictures-browser': files('browser.cases')}
endif
