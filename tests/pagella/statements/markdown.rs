use pagella::markdown::{to_html, unreadable_formulas};
use serde_json::json;

use super::Course;

fn html(markdown: &str) -> String {
    to_html(markdown, "text", &|link| Some(link.into()))
}

#[test]
fn prices_registers_and_variables_stay_as_written() {
    for text in [
        "It costs $5 and $10, or $5-$10, or $5/$10.",
        "5$, 10$ and 20 $ or 30 $",
        "US$5 here and CA$ there",
        "Use $t0, $t1 and $t2,$t3; save $s0-$s7 and $a0..$a3.",
        "sw $ra, 4($sp) then xor $t0 ^ $t1",
        "$HOME/$USER or $PATH:$HOME",
    ] {
        assert_eq!(html(text), format!("<p>{text}</p>\n"));
    }
    assert_eq!(
        html(r"**$v0** and *$a0*, \$x\$, `$y$`"),
        "<p><strong>$v0</strong> and <em>$a0</em>, $x$, <code>$y$</code></p>\n"
    );
    for blocks in [
        "| a | b |\n|-|-|\n| $5 | 6$ |\n|$t0|$t1|",
        "- $5\n- 6$",
        "    $x$",
    ] {
        assert!(!html(blocks).contains("<math"), "{blocks}");
    }
}

#[test]
fn formulas_become_mathml() {
    for (markdown, count, part) in [
        ("$a*b + c*d$", 1, "<mi>c</mi><mo"),
        ("$a_i$ and $b_i$, the $n$th, for $5", 3, "</math>th, for $5"),
        (r"$ x \le 3 $ and \(y\)", 2, "≤"),
        ("| n |\n|-|\n| $|x| < 10^9$ |", 1, "</msup></math></td>"),
        ("$$\na\n- b\n=\n\\frac{1}{2}\n$$", 1, "display=\"block\""),
        (
            r"$$\begin{cases} 1 & \text{if $x$ is odd} \\ 0 \end{cases}$$",
            1,
            "<mtable",
        ),
        (r"$\textcolor{red}{x}$", 1, "mathcolor=\"#FF0000\""),
        (
            r"$\boxed{\lcm(a, \dotsc)} \sum_{\substack{i \\ j}} \mbox{so}$",
            1,
            "so</mtext>",
        ),
        (r"$\text{<b onclick=x>}$", 1, "&lt;b"),
    ] {
        let html = html(markdown);
        assert_eq!(unreadable_formulas(markdown), [""; 0]);
        assert_eq!(html.matches("<math").count(), count, "{html}");
        assert!(html.contains(part), "{html}");
        assert!(
            !html.contains("<em>") && !html.contains(" style="),
            "{html}"
        );
    }
    assert_eq!(
        html(r"$\nosuch a*b*c$"),
        "<p><code>$\\nosuch a*b*c$</code></p>\n"
    );
}

#[test]
fn the_deepest_formulas_end_without_a_crash() {
    for level in [r"\sqrt", r"\left(", r"\not", "x^", r"\frac1", r"\hat"] {
        let formula = format!("${} x$", level.repeat(4000 / level.len()));
        assert!(html(&formula).contains('x'), "{level}");
    }
}

#[test]
fn footnotes_alignment_and_code_need_no_style() {
    let html = html(
        "# Top\n\n[^b]: Second.\n\nOne[^a] two[^b] [up](#top)\n\n[^a]: First.\n\n\
         | l | c | r |\n|:-|:-:|-:|\n| 1<br>1 | 2 | 3 |\n\n```c++\nreturn \"a\"; // b\n```",
    );
    for part in [
        "<h2 id=\"text-top\">Top</h2>",
        "<a href=\"#text-top\"",
        "One<sup><a href=\"#text-note-1\"",
        "<li id=\"text-note-1\"><p>First.</p>\n</li><li id=\"text-note-2\"><p>Second.</p>\n</li></ol>",
        "<td class=\"left\">1<br>",
        "<td class=\"center\">2</td><td class=\"right\">3</td>",
        "<b>return</b> <q>\"a\"</q>; <i>// b</i>",
    ] {
        assert!(html.contains(part), "no {part} in {html}");
    }
}

#[test]
fn a_notice_has_formulas_too() {
    let course = Course::with(&[]);
    let notice = json!({"title": "T", "body": "Now $n \\le 10^5$, in $t0 and $t1."});
    let admin = course.server.admin();
    admin.post("/courses/c/notices", notice).expect(201);
    (course.visitor()).sees("/courses/c", &["</msup></math>, in $t0 and $t1."]);
}
