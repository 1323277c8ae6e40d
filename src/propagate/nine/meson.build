sources += files('search.c')
