/* The benchmark: checks and times cluecore, and prints the figures as Markdown. */
#include "base/memory.h"
#include "bench/measure.h"
#include "bench/slips.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#ifdef __clang__
#define COMPILER __VERSION__
#else
#define COMPILER "GCC " __VERSION__
#endif

typedef enum { NEEDS_NOTHING, NEEDS_CORPUS, NEEDS_PEER } Needs;

typedef struct {
    const char *name;
    void (*run)(Bench *bench);
    Needs needs;
    const char *title;
    const char *method;
} Section;

static const Section sections[] = {
    {"classic", section_classic, NEEDS_NOTHING, "Checking 9x9 puzzles",
     "`" CHECK "`, against `qqwing --solve --count-solutions` and the textbook configuration."},
    {"16x16", section_16x16, NEEDS_NOTHING, "Checking 16x16 puzzles",
     "`" CHECK "`, against the textbook configuration."},
    {"25x25", section_25x25, NEEDS_CORPUS, "Checking 25x25 puzzles",
     "`" CHECK "` on each puzzle of `large/25x25.txt`. A time limit counts in full."},
    {"variants", section_variants, NEEDS_NOTHING, "Checking variants", "`" CHECK "`."},
    {"iss", section_iss, NEEDS_CORPUS, "Checking the puzzles of ISS",
     "`" CHECK "` on each puzzle of `modern/iss.tsv` that ISS finishes, for at most 30 s,\n"
     "which count in full. The slowest are listed, beside the times in that file."},
    {"sukaku", section_sukaku, NEEDS_CORPUS, "Extreme sukaku",
     "`" SOLVE_FIRST "` on each puzzle of `sukaku/extreme.txt`."},
    {"diagnosis", section_diagnosis, NEEDS_NOTHING, "Diagnosing slips",
     "`diagnose --json --jobs 1`, with no intended solution. Where a set lists the smallest "
     "core's\n"
     "size and the repairs, only answers that match them count."},
    {"mistakes", section_mistakes, NEEDS_NOTHING, "Diagnosing large grids and killers",
     "`diagnose --json --jobs 1` on evenly spaced 16x16 puzzles with one given changed, so that "
     "it\n"
     "clashes with no other, and on 9x9 killers with one sum changed by 1."},
    {"fixes", section_fixes, NEEDS_NOTHING, "Naming the slip",
     "One call of `cluecore_diagnose()` for each puzzle, in processor time. A fix counts if it "
     "gives\n"
     "back the very puzzle that was spoilt. Only the last column has the key."},
    {"jobs", section_jobs, NEEDS_NOTHING, "Two jobs against one",
     "`check --jobs 1` and `check --jobs 2`."},
    {"counting", section_counting, NEEDS_NOTHING, "Counting", "`count --jobs 1 --limit N`."},
    {"empty", section_empty, NEEDS_NOTHING, "Filling empty grids", "`" SOLVE_FIRST "`."},
    {"generate", section_generate, NEEDS_NOTHING, "Generating",
     "`generate --jobs 1`, against `qqwing --generate`."},
    {"canon", section_canon, NEEDS_NOTHING, "Canonical forms", "`canon --jobs 1`."},
    {"peer-classic", section_peer_classic, NEEDS_PEER, "Checking 9x9 puzzles beside the peer",
     "`" CHECK "`, in processor time."},
    {"peer-variants", section_peer_variants, NEEDS_PEER, "Checking variants beside the peer",
     "`" CHECK "`, in processor time."},
    {"peer-iss", section_peer_iss, NEEDS_PEER, "Checking the puzzles of ISS beside the peer",
     "`" CHECK "` for at most 30 s a puzzle, in processor time."},
    {"peer-counting", section_peer_counting, NEEDS_PEER, "Counting beside the peer",
     "`count --jobs 1 --limit N`, in processor time."},
    {"peer-diagnosis", section_peer_diagnosis, NEEDS_PEER, "Diagnosing slips beside the peer",
     "`diagnose --json --jobs 1`, in processor time."},
};

static void print_usage(FILE *stream) {
    fputs(
        "Usage: bench CLUECORE [--quick] [--peer COMMAND] [CORPUS] [SECTION...]\n"
        "Checks and times cluecore on a folder of puzzles, or on generated ones.\n"
        "--peer also times `COMMAND check|count|diagnose FILE [LIMIT]`: see docs/performance.md.\n"
        "`bench --slips SEED COUNT` prints so many slips of each sort, made from the sound "
        "puzzles\n"
        "on standard input: a line of JSON for each, with its \"text\".\n"
        "--quick tries a few small cases of each kind. The exit status is 1 if an answer was\n"
        "wrong, and 2 if the benchmark could not run.\n\nSections:\n",
        stream);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        fprintf(stream, "  %-15s %s%s\n", sections[i].name, sections[i].title,
                sections[i].needs == NEEDS_CORPUS ? " (needs a corpus)" : "");
}

/* A bit for the section of this name, or 0. */
static unsigned section_bit(const char *name) {
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (strcmp(name, sections[i].name) == 0)
            return 1U << i;
    return 0;
}

static void read_peer(Bench *bench, const char *command) {
    if (!command || !command[strspn(command, " ")] || bench->peer)
        give_up("--peer takes one command, once");
    bench->peer = command + strspn(command, " ");
}

/* Returns a bit for each section to run. */
static unsigned read_arguments(Bench *bench, char **arguments) {
    unsigned chosen = 0;
    for (struct stat status; *arguments; arguments++) {
        if (strcmp(*arguments, "--quick") == 0)
            bench->quick = true;
        else if (strcmp(*arguments, "--peer") == 0)
            read_peer(bench, *++arguments);
        else if (section_bit(*arguments))
            chosen |= section_bit(*arguments);
        else if (!bench->corpus && stat(*arguments, &status) == 0 && S_ISDIR(status.st_mode))
            bench->corpus = *arguments;
        else
            give_up("'%s' is neither a folder nor a section; --help lists those", *arguments);
    }
    unsigned possible = 0;
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        possible |= sections[i].needs != NEEDS_PEER || bench->peer ? 1U << i : 0;
    if (chosen & ~possible)
        give_up("a section beside a peer needs --peer COMMAND");
    return chosen ? chosen : possible;
}

/* What follows the colon on the first line of a file that starts with `key`. */
static Name system_fact(const char *path, const char *key) {
    Name fact = {"unknown"};
    FILE *file = fopen(path, "r");
    if (!file)
        return fact;
    char *text = file_content(file);
    char *cursor = text;
    const char *line = take_line(&cursor);
    while (line && strncmp(line, key, strlen(key)) != 0)
        line = take_line(&cursor);
    if (line)
        fact = name_printf("%s", line + strlen(key) + strspn(line + strlen(key), ": \t"));
    free(text);
    fclose(file);
    return fact;
}

static void print_version(const Bench *bench, const char *program) {
    const Run run = run_program(bench, program, "--version", NULL);
    if (run.cost.status != 0 && program == bench->program)
        give_up("cannot run %s", program);
    char *cursor = run.output;
    for (const char *line; (line = take_line(&cursor));)
        printf("- %s\n", line);
    free(run.output);
}

static void print_preface(const Bench *bench) {
    struct utsname system = {0};
    uname(&system);
    puts("## Machine and method\n");
    print_version(bench, bench->program);
    print_version(bench, "qqwing");
    if (bench->peer)
        printf("- Peer: `%s`\n", bench->peer);
    printf("- Compiler: %s\n", COMPILER);
    printf("- %s, %ld cores, %s of memory\n", system_fact("/proc/cpuinfo", "model name").text,
           sysconf(_SC_NPROCESSORS_ONLN),
           show_memory(strtol(system_fact("/proc/meminfo", "MemTotal").text, NULL, 10)).text);
    printf("- %s %s, with a load of %.2f at the start\n", system.sysname, system.machine,
           strtod(system_fact("/proc/loadavg", "").text, NULL));
    puts("\nTimes are by the wall clock. \"Process\" is the whole command, at its best in up to "
         "five\n"
         "runs, and \"Memory\" its peak resident size. Percentiles are of one library call for "
         "each\n"
         "puzzle. A ratio is the other time divided by ours. The textbook configuration is\n"
         "`" TEXTBOOK "`.");
    if (bench->quick)
        puts("\nThis is a quick run: its few small cases say nothing about speed.");
}

/* Debian keeps Solo among the games. */
static void find_games(void) {
    Text path = {0};
    text_printf(&path, "%s:/usr/games", getenv("PATH") ? getenv("PATH") : "/usr/bin");
    setenv("PATH", text_view(&path), 1);
    text_free(&path);
}

int main(int argc, char **argv) {
    if (argc > 3 && strcmp(argv[1], LAUNCH_FLAG) == 0)
        return run_launched(argv + 2);
    if (argc == 4 && strcmp(argv[1], "--slips") == 0)
        return print_slips(strtoull(argv[2], NULL, 10), (int)strtol(argv[3], NULL, 10));
    if (argc < 2 || strcmp(argv[argc - 1], "--help") == 0) {
        print_usage(argc < 2 ? stderr : stdout);
        return argc < 2 ? 2 : 0;
    }
    Bench bench = {.self = argv[0], .program = argv[1]};
    const unsigned chosen = read_arguments(&bench, argv + 2);
    find_games();
    print_preface(&bench);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (!(chosen >> i & 1))
            continue;
        printf("\n## %s\n\n%s\n", sections[i].title, sections[i].method);
        fflush(stdout);
        if (sections[i].needs == NEEDS_CORPUS && !bench.corpus)
            bench_note(&bench, "Skipped, since it needs a corpus.");
        else
            sections[i].run(&bench);
        bench_print_notes(&bench);
    }
    if (bench.wrong)
        printf("\nWrong answers: %d.\n", bench.wrong);
    else
        puts("\nNo answer was wrong.");
    return bench.wrong > 0;
}
