foreach name : ['external', 'plugged', 'traps']
  suites += {'backends-' + name: files('formulas.c', 'test_' + name + '.c')}
endforeach
suites += {'backends-options': files('test_options.c')}
transcripts += {'backends-external-cases': files('external.cases')}
transcripts += {'backends-environment': files('environment.cases')}

# A sanitizer reserves more address space than these allow.
if get_option('b_sanitize') == 'none'
  transcripts += {'backends-memory': files('memory.cases')}
endif
