/* The clauses that a proof may draw on, with unit propagation over them. It shares nothing with
 * any solver. */
#ifndef CERTIFICATES_DATABASE_H
#define CERTIFICATES_DATABASE_H

#include "certificates/clause_store.h"

void database_free(Database *database);

/* Makes room for the variables of a clause, drops its repeated literals, and returns its new
 * length. Every clause goes through this before any function below. */
int database_prepare(Database *database, Literal *literals, int count);

void database_add(Database *database, const Literal *literals, int count);

/* Passes over a clause that is not there, and one that forces a literal by now. */
void database_delete(Database *database, const Literal *literals, int count);

/* Whether adding the lemma keeps a satisfiable set of clauses satisfiable. */
bool database_justifies(Database *database, const Literal *lemma, int count);

#endif
