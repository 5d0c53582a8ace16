//! C, C++, Python and Java, through tree-sitter, which makes a tree of any text.

mod vocabulary;
mod walk;

use std::collections::BTreeMap;

use pagella_core::Language;
use tree_sitter::Parser;

use super::Source;
use crate::document::Token;
use vocabulary::Node;
use walk::Walk;

struct Grammar {
    parser: Parser,
    /// By the id of a kind of node: its name, and what to do with it.
    nodes: Vec<(String, Node)>,
}

impl Grammar {
    fn new(language: Language) -> Self {
        let grammar = tree_sitter::Language::new(match language {
            Language::C => tree_sitter_c::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Mips => unreachable!("the assembler reads MIPS"),
        });
        let node = |id| {
            let kind = grammar.node_kind_for_id(id).unwrap_or_default();
            // The keyword `float` is not Python's number of that name.
            match grammar.node_kind_is_named(id) {
                true => (kind.to_owned(), vocabulary::node(kind)),
                false => (kind.to_owned(), Node::Other),
            }
        };
        let nodes = (0..grammar.node_kind_count() as u16).map(node).collect();
        let mut parser = Parser::new();
        (parser.set_language(&grammar)).expect("the grammars suit this tree-sitter");
        Self { parser, nodes }
    }
}

/// The grammars that have been needed so far.
#[derive(Default)]
pub struct Parsers(BTreeMap<Language, Grammar>);

impl Parsers {
    /// The tokens of a submission's files, each given with its number.
    pub fn tokens(&mut self, sources: &[(u16, &Source)]) -> Vec<Token> {
        let mut walk = Walk::default();
        for &(file, source) in sources {
            let grammar = self.0.entry(source.language);
            let grammar = grammar.or_insert_with(|| Grammar::new(source.language));
            if let Some(tree) = grammar.parser.parse(&source.text, None) {
                walk.file(file, &source.text, &tree, &grammar.nodes);
            }
        }
        walk.finish()
    }
}
