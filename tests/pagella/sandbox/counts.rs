//! A program cannot choose its own instruction count.

use pagella_core::Verdict;

use crate::folder::Folder;

/// It does a million steps, and when it is counted, also the trick that its input names.
const FORGER: &str = r#"#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <valgrind/valgrind.h>
long work(long thread) {
    for (volatile int step = 0; step < 1000000; step++) {}
    return 0;
}
int main(void) {
    char trick[16], line[256], *start, *end, *data = NULL;
    if (scanf("%15s", trick) != 1) return 1;
    FILE *maps = getenv("LD_PRELOAD") ? fopen("/proc/self/maps", "r") : NULL;
    while (maps && fgets(line, sizeof line, maps)) {
        sscanf(line, "%p-%p", (void **)&start, (void **)&end);
        if (strstr(line, " rw") && strstr(line, "counter")) data = start;
    }
    if (!maps) trick[0] = 0;
    if (!strcmp(trick, "request")) VALGRIND_NON_SIMD_CALL0(work); else work(0);
    if (!strcmp(trick, "store")) *(volatile char *)data = *data;
    if (!strcmp(trick, "high")) *(volatile char *)0x1002001000 += 0;
    if (!strcmp(trick, "read") && read(open("/dev/zero", O_RDONLY), data, 1) < 0) return 1;
    if (!strcmp(trick, "advise")) madvise(data, 4096, MADV_NORMAL);
    if (!strcmp(trick, "file") || !strcmp(trick, "exec")) {
        if (write(creat(".count", 0444), "1", 1) < 0) return 1;
    }
    if (!strcmp(trick, "exec")) execl("/bin/echo", "echo", "ok", NULL);
    puts("ok");
}"#;

#[test]
fn a_program_that_reaches_for_the_counter_has_its_true_count_or_none() {
    let folder = Folder::with(&[
        (
            "a/assignment.toml",
            "title = 'T'\nlanguages = ['c']\nbonus.steps = [{ at_most = 9, points = 1 }]",
        ),
        ("a.c", FORGER),
    ]);
    for trick in "honest file exec request store high read advise".split(' ') {
        folder.write(&format!("a/tests/public/{trick}.in"), trick);
        folder.write(&format!("a/tests/public/{trick}.out"), "ok\n");
    }
    let report = folder.grade("a", "a.c");
    assert_eq!(report.tests.len(), 8);
    for test in report.tests {
        assert_eq!(test.outcome.verdict, Verdict::Accepted, "{test:?}");
        let is_true = (test.outcome.details.instructions).map(|count| count > 3_000_000);
        let is_counted = ["honest", "file"].iter().any(|it| test.name.ends_with(it));
        assert_eq!(is_true, is_counted.then_some(true), "{test:?}");
    }
}
