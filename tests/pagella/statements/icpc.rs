use pagella_core::Key;

use super::{Course, DOUBLE};
use crate::campus::{unzip, zip};
use crate::folder::{GRADER, files};

const TESTS: [(&str, &str); 6] = [
    ("data/sample/1.in", "1\n"),
    ("data/sample/1.ans", "2\n"),
    ("data/sample/2.in", "```\n"),
    ("data/sample/2.ans", "4\n"),
    ("data/secret/1.in", "7654321\n"),
    ("data/secret/1.ans", "15308642\n"),
];
const SETTINGS: &str = "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 1}\n\
    constants: {most: 1000}";

/// The Markdown of a LaTeX statement, without title and samples, and the warnings.
fn converted(latex: &str) -> (String, String) {
    let own = [
        ("problem.yaml", SETTINGS),
        ("statement/problem.en.tex", latex),
        ("statement/cave.png", "PNG"),
        ("statement/part.tex", "Included % not this"),
        ("statement/solution.en.tex", "Double it."),
    ];
    let assignment = (GRADER.load(&files(&[&own[..], &TESTS].concat()), &Key::PUBLIC)).unwrap();
    let (_, text) = assignment.statement().text("en").unwrap();
    let text = text.strip_prefix("# Double").unwrap();
    let (text, _) = text.split_once("**Sample input 1**").unwrap();
    (text.trim().into(), assignment.warnings().join("\n"))
}

#[test]
fn latex_becomes_markdown() {
    for (latex, markdown) in [
        (
            "\\problemname{Double}\nSay ``a--b''---50\\% % hint\n  of \\$5,\nna\\\"ive.\n\nx\\_1 * [y]",
            "Say “a–b”—50% of \\$5, naïve.\n\nx\\_1 \\* \\[y]",
        ),
        (
            r"\textbf{Bold }{\it it} \texttt{ADD $x$ a--b\_} \verb|{%| {\tt x}",
            r"**Bold** *it* `ADD` $x$ `a--b_` `{%` `x`",
        ),
        (
            r"\newcommand{\most}[1]{10^{#1}}\def\n{n}\begin{Input}$\n \le \most{9}$, \constant{most}\end{Input}",
            "## Input\n\n$n \\le 10^{9}$, 1000",
        ),
        (
            r"\begin{enumerate} \item a \begin{itemize}\item[b] c\end{itemize} \item d\end{enumerate}",
            "1. a\n   \n   - **b** c\n2. d",
        ),
        (
            r"\begin{tabular}{|l|c|p{2cm}|}\hline \multicolumn{2}{c}{A} & B \\ \hline $|x|$ & 2 & 3 \\ \end{tabular}",
            "| A |  | B |\n| --- | :-: | --- |\n| \\(\\|x\\|\\) | 2 | 3 |",
        ),
        (
            r"See \ref{f}.\begin{figure}[h]\centering\includegraphics[width=.5\textwidth]{cave}\caption{A cave}\label{f}\end{figure}",
            "See 1.\n\n![](cave.png#width=50%)\n\n**Fig. 1.** A cave",
        ),
        (
            "\\begin{verbatim}\n  100% {\n\\end{verbatim}\\input{part}",
            "```\n  100% {\n```\n\nIncluded",
        ),
        (
            r"A\footnote{See \url{https://example.org/a%20b}} \[ x^2 \]",
            "A[^1] $$x^2$$\n\n[^1]: See [https://example.org/a%20b](https://example.org/a%20b)",
        ),
    ] {
        assert_eq!(converted(latex), (markdown.into(), String::new()));
    }
}

#[test]
fn latex_that_cannot_be_shown_is_named() {
    for (latex, warning) in [
        (r"At most \maxn.", r"\maxn is not known"),
        (r"\includegraphics{gone}", "the picture gone is not shown"),
        (r"\input{solution.en.tex}", "that file is secret"),
        (r"\input{../data/secret/1.in}", "that file is secret"),
        (
            r"\begin{tikzpicture}\draw;\end{tikzpicture}",
            "a tikzpicture is left out",
        ),
        (r"\def\a{\a\a}\a $\a$", "may add at most 256 KiB"),
        (&"{".repeat(1000), "over 32 levels deep"),
    ] {
        let (text, warnings) = converted(latex);
        assert!(warnings.contains(warning), "{warnings}");
        assert!(!text.contains("Double it") && !text.contains("7654321"));
    }
}

#[test]
fn a_package_may_name_itself_in_latex_and_hand_out_other_samples() {
    let own = [
        ("problem.yaml", "limits: {time_limit: 1}"),
        (
            "problem_statement/problem.tex",
            r"\problemname{Caff\`e \& tea}",
        ),
        ("data/sample/1.interaction", "<1\n>2\n"),
        ("data/sample/1.ans.download", "two\n"),
    ];
    let all = own.into_iter().chain(TESTS);
    let course = Course::with_archive(zip(all.map(|(name, text)| (name, text.as_bytes()))));
    let shown = [
        "Sample interaction 1",
        "&lt;1\n&gt;2",
        "Your program reads the lines marked",
        "Sample input 2",
    ];
    course.visitor().sees(DOUBLE, &shown);
    assert_eq!(course.student.get(DOUBLE).json()["title"], "Caffè & tea");
    let handout = unzip(&course.student.get(&format!("{DOUBLE}/handout.zip")).body);
    assert_eq!(handout["tests/public/1.out"], b"two\n");
}

#[test]
fn a_package_shows_its_statement_with_pictures_samples_and_attachments() {
    let legacy = "name: Double\nlimits: {time_limit: 1}";
    let latex =
        r"\illustration{0.3}{cave.png}{A cave} $2n$ \nextsample Between \remainingsamples End";
    let markdown = "![A cave](cave.png) $2n$ {{nextsample}} Between {{remainingsamples}} End";
    for (settings, folder, name, statement) in [
        (legacy, "problem_statement", "problem.tex", latex),
        (SETTINGS, "statement", "problem.en.md", markdown),
    ] {
        let [name, picture, pdf] =
            [name, "cave.png", "problem.it.pdf"].map(|it| format!("{folder}/{it}"));
        let own = [
            ("problem.yaml", settings),
            (name.as_str(), statement),
            (picture.as_str(), "PNG"),
            (pdf.as_str(), "%PDF"),
            ("attachments/tool.py", "pass"),
        ];
        let all = own.into_iter().chain(TESTS);
        let course = Course::with_archive(zip(all.map(|(name, text)| (name, text.as_bytes()))));

        let page = course.visitor().page(DOUBLE);
        let in_order = [
            "/statement/problem.it.pdf",
            "/statement/cave.png",
            "<mn>2</mn><mi>n</mi>",
            "Sample output 1",
            "Between",
            "<pre><code>```\n</code></pre>",
            "End",
            "/statement/attachments/tool.py",
        ];
        in_order.iter().fold(page.as_str(), |rest, part| {
            rest.split_once(part)
                .unwrap_or_else(|| panic!("no {part} in {rest}"))
                .1
        });
        let handout = unzip(&course.student.get(&format!("{DOUBLE}/handout.zip")).body);
        for name in ["cave.png", "problem.it.pdf", "attachments/tool.py"] {
            assert!(handout.contains_key(name), "{name}");
            assert_eq!(course.file(name).map(|it| it.status), [200; 2]);
        }
    }
}
