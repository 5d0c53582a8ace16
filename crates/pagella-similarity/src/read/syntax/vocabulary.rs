//! What the nodes and words of the four grammars mean to a comparison.

/// What to do with a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Node {
    /// Leave it out with all that it holds: it can change while the program stays the same.
    Ignored,
    /// A function or a class.
    Routine,
    /// A variable, or whatever else its place in the tree says.
    Identifier,
    /// The name of a type or a field.
    Member,
    Number,
    Text,
    Other,
}

pub fn node(kind: &str) -> Node {
    match kind {
        "comment"
        | "line_comment"
        | "block_comment"
        | "line_continuation"
        | "import_declaration"
        | "package_declaration"
        | "import_statement"
        | "import_from_statement"
        | "preproc_include"
        | "preproc_call"
        | "using_declaration"
        | "modifiers"
        | "annotation"
        | "marker_annotation"
        | "throws"
        | "access_specifier"
        | "storage_class_specifier"
        | "type_qualifier"
        | "pass_statement" => Node::Ignored,
        "function_definition"
        | "method_declaration"
        | "class_declaration"
        | "class_definition"
        | "class_specifier" => Node::Routine,
        "identifier" | "statement_identifier" => Node::Identifier,
        "type_identifier" | "field_identifier" | "namespace_identifier" => Node::Member,
        "number_literal"
        | "integer"
        | "float"
        | "decimal_integer_literal"
        | "hex_integer_literal"
        | "octal_integer_literal"
        | "binary_integer_literal"
        | "decimal_floating_point_literal"
        | "hex_floating_point_literal" => Node::Number,
        "string" | "string_literal" | "raw_string_literal" | "char_literal"
        | "character_literal" | "preproc_arg" => Node::Text,
        _ => Node::Other,
    }
}

/// Where an identifier stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// A routine, a type or a field is being given its name.
    Declared,
    Variable,
    /// It is called, is a type or is before a dot: a library's, unless the program has the name too.
    Outward,
    /// After a dot: a library's, unless the program declares it.
    Selected,
}

/// `rest` is the source that follows it.
pub fn place(node: Node, field: Option<&str>, parent: &str, rest: &str) -> Place {
    match (field, parent) {
        (Some("field" | "attribute"), _)
        | (Some("name"), "method_invocation" | "template_method") => Place::Selected,
        // `std::cin` is what `cin` is.
        (Some("name"), "qualified_identifier")
            if node == Node::Identifier && !rest.starts_with('(') =>
        {
            Place::Variable
        }
        (
            Some("name"),
            "qualified_identifier" | "template_type" | "template_function" | "keyword_argument",
        ) => Place::Outward,
        (Some("name" | "declarator"), _) => Place::Declared,
        (Some("function" | "object"), _) => Place::Outward,
        (_, "type_parameter" | "type_parameter_declaration") => Place::Declared,
        _ if node == Node::Member => Place::Outward,
        _ => Place::Variable,
    }
}

/// One spelling for words that a copier swaps, or none for those that only lay code out.
pub fn word(text: &str) -> Option<&str> {
    Some(match text {
        "" | "{" | "}" | "(" | ")" | "]" | "," | "." | "->" | "::" | ":" | "std" => return None,
        "while" | "do" => "for",
        ">" | ">=" | "<=" => "<",
        "long" | "short" | "unsigned" | "signed" | "size_t" => "int",
        "float" => "double",
        "nullptr" => "NULL",
        "and" => "&&",
        "or" => "||",
        "not" => "!",
        text => text,
    })
}
