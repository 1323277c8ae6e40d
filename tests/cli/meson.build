foreach name : [
  'check',
  'diagnose',
  'jobs',
  'solve',
  'streaming',
  'trace',
  'usage',
]
  transcripts += {'cli-' + name: files(name + '.cases')}
endforeach

transcripts += {'docs-readme': files('../../README.md')}
foreach name : ['commands', 'diagnosis']
  transcripts += {'docs-' + name: files('../../docs' / name + '.md')}
endforeach
