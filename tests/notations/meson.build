suites += {'solo': files('../formats/reading.c', 'test_solo.c')}
foreach name : ['hodoku', 'json', 'killer', 'opensudoku', 'source_code']
  suites += {'notations-' + name: files('../formats/reading.c', 'listing.c', 'test_' + name + '.c')}
endforeach

transcripts += {'notations-docs': files('../../docs/notations.md')}
