foreach name : ['canon', 'counts', 'drafts', 'geometry']
  suites += {'workshop-' + name: files('test_' + name + '.c', 'tools.c')}
endforeach

transcripts += {'workshop': files('workshop.cases')}
transcripts += {'docs-workshop': files('../../docs/workshop.md')}
if find_program('qqwing', required: false).found()
  transcripts += {'workshop-qqwing': files('qqwing.cases')}
endif
