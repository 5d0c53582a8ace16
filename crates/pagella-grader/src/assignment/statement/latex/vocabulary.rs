//! The commands that a table describes.

/// What a command without arguments prints.
pub(super) fn symbol(name: &str) -> Option<&'static str> {
    Some(match name {
        " " | "\n" | "space" | "quad" | "qquad" | "hfill" | "enspace" => " ",
        "," | ";" | ":" | "thinspace" => "\u{202F}",
        "ldots" | "dots" | "textellipsis" => "…",
        "textbackslash" => "\\",
        "textasciitilde" => "~",
        "textasciicircum" => "^",
        "textunderscore" => "_",
        "textbar" => "|",
        "textless" => "<",
        "textgreater" => ">",
        "textdollar" => "$",
        "textquotesingle" => "'",
        "textquotedbl" => "\"",
        "textendash" => "–",
        "textemdash" => "—",
        "textbullet" => "•",
        "textdegree" | "degree" => "°",
        "texttimes" => "×",
        "texttrademark" => "™",
        "textregistered" => "®",
        "copyright" | "textcopyright" => "©",
        "textvisiblespace" => "␣",
        "euro" | "texteuro" => "€",
        "pounds" => "£",
        "S" => "§",
        "LaTeX" => "LaTeX",
        "TeX" => "TeX",
        "aa" => "å",
        "AA" => "Å",
        "ae" => "æ",
        "AE" => "Æ",
        "oe" => "œ",
        "o" => "ø",
        "O" => "Ø",
        "l" => "ł",
        "L" => "Ł",
        "ss" => "ß",
        "i" => "i",
        _ => return None,
    })
}

/// The combining character of an accent such as `\'e`.
pub(super) fn accent(name: &str) -> Option<char> {
    Some(match name {
        "`" => '\u{300}',
        "'" => '\u{301}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "=" => '\u{304}',
        "u" => '\u{306}',
        "." => '\u{307}',
        "\"" => '\u{308}',
        "r" => '\u{30A}',
        "H" => '\u{30B}',
        "v" => '\u{30C}',
        "c" => '\u{327}',
        "k" => '\u{328}',
        _ => return None,
    })
}

/// Commands about looks alone, by how many of their arguments are no text. Any further one is
/// read as an ordinary group.
const LAYOUT: [&str; 4] = [
    "noindent indent centering raggedright raggedleft hline toprule midrule bottomrule newpage \
     clearpage pagebreak nopagebreak smallskip medskip bigskip vfill relax protect xspace tiny \
     scriptsize footnotesize small normalsize large Large LARGE huge Huge normalfont rm rmfamily \
     sf sffamily sc scshape mbox hbox fbox makebox framebox text textrm textsf textsc textup \
     textnormal centerline shortstack makecell num maketitle tightlist sloppy nobreak allowbreak \
     endhead pandocbounded - / @ !",
    "vspace hspace phantom vphantom hphantom cline cmidrule color textcolor colorbox cellcolor \
     rowcolor scalebox rotatebox raisebox parbox usepackage documentclass pagestyle thispagestyle \
     graphicspath lstset captionsetup usetikzlibrary index problemname",
    "setlength addtolength setcounter resizebox multirow multicolumn multicol rule",
    "definecolor newenvironment renewenvironment",
];

pub(super) fn layout_arguments(name: &str) -> Option<usize> {
    LAYOUT
        .iter()
        .position(|names| names.split(' ').any(|it| it == name))
}
