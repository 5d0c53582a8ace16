//! From the leaves of a tree to tokens. It loops, since a tree can be deeper than the stack.

use rustc_hash::FxHashSet;
use tree_sitter::{Tree, TreeCursor};

use super::vocabulary::{self, Node, Place};
use crate::document::{Kind, Seam, Token, spelling};

#[derive(Default)]
pub struct Walk {
    tokens: Vec<Token>,
    /// For each token that is an identifier, where it stands.
    places: Vec<Option<Place>>,
    open: Vec<Open>,
    at_edge: bool,
}

/// A routine that the walk is inside.
struct Open {
    is_class: bool,
    lacks_name: bool,
}

impl Walk {
    pub fn file(&mut self, file: u16, text: &str, tree: &Tree, nodes: &[(String, Node)]) {
        let mut cursor = tree.walk();
        let mut parents: Vec<(&str, Node)> = Vec::new();
        loop {
            // The kind of a stretch that does not parse is past the end of the table.
            let known = nodes.get(usize::from(cursor.node().kind_id()));
            let (kind, node) = known.map_or(("", Node::Other), |(kind, node)| (kind, *node));
            if matches!(node, Node::Routine | Node::Other) && cursor.goto_first_child() {
                if node == Node::Routine {
                    self.open_routine(kind.starts_with("class"));
                }
                parents.push((kind, node));
                continue;
            }
            let parent = parents.last().map_or("", |(kind, _)| kind);
            self.leaf(file, text, &cursor, node, parent);
            while !cursor.goto_next_sibling() {
                match parents.pop() {
                    None => return,
                    Some((_, Node::Routine)) => self.close_routine(),
                    Some(_) => {}
                }
                cursor.goto_parent();
            }
        }
    }

    /// Only now is it known which names are the author's own.
    pub fn finish(mut self) -> Vec<Token> {
        let names = |wanted| -> FxHashSet<_> {
            let tokens = self.tokens.iter().zip(&self.places);
            let placed = tokens.filter(|(_, place)| **place == Some(wanted));
            placed.map(|(token, _)| token.text).collect()
        };
        let (declared, variables) = (names(Place::Declared), names(Place::Variable));
        for (token, place) in self.tokens.iter_mut().zip(&self.places) {
            let is_variable = *place != Some(Place::Selected) && variables.contains(&token.text);
            if token.kind == Kind::Name && !is_variable && !declared.contains(&token.text) {
                token.kind = Kind::Word;
            }
        }
        self.tokens
    }

    fn open_routine(&mut self, is_class: bool) {
        self.open.push(Open {
            is_class,
            lacks_name: true,
        });
        self.at_edge = true;
    }

    fn close_routine(&mut self) {
        self.open.pop();
        self.at_edge = true;
    }

    fn leaf(&mut self, file: u16, source: &str, cursor: &TreeCursor, node: Node, parent: &str) {
        let leaf = cursor.node();
        let written = source.get(leaf.byte_range()).unwrap_or_default();
        // An operator, or a method defined outside its class, declares no name before its parameters.
        if let (Some(open), "(") = (self.open.last_mut(), written) {
            open.lacks_name = false;
        }
        let Some(word) = vocabulary::word(written) else {
            return;
        };
        let (kind, text, place) = match node {
            Node::Ignored | Node::Routine => return,
            // A string on its own is Python's other kind of comment.
            Node::Text if parent == "expression_statement" => return,
            Node::Text => (Kind::Text, spelling(unquoted(written)), None),
            Node::Number => (Kind::Number, spelling(written), None),
            Node::Other => (Kind::Word, spelling(word), None),
            Node::Identifier | Node::Member => {
                let rest = source
                    .get(leaf.end_byte()..)
                    .unwrap_or_default()
                    .trim_start();
                let place = vocabulary::place(node, cursor.field_name(), parent, rest);
                let place = self.settle(place, node, rest);
                (Kind::Name, spelling(written), Some(place))
            }
        };
        let repeats = |last: &Token| last.text == text && word == "int" && kind == Kind::Word;
        if !self.at_edge && self.tokens.last().is_some_and(repeats) {
            return;
        }
        let mut token = Token::new(kind, text, file, leaf.start_position().row as u32 + 1);
        if std::mem::take(&mut self.at_edge) {
            token.seam = Seam::Routine;
        }
        self.tokens.push(token);
        self.places.push(place);
    }

    /// Tells a function's own variables from its name, and from what a dot can select.
    fn settle(&mut self, place: Place, node: Node, rest: &str) -> Place {
        let follows = |word| (self.tokens.last()).is_some_and(|last| last.text == spelling(word));
        match (place, self.open.last_mut()) {
            (Place::Declared, Some(open)) if open.lacks_name => {
                open.lacks_name = false;
                place
            }
            (Place::Declared, Some(open)) if !open.is_class && node == Node::Identifier => {
                Place::Variable
            }
            // Python declares a field by assigning it.
            (Place::Selected, _) if rest.starts_with('=') && follows("self") => Place::Declared,
            _ => place,
        }
    }
}

fn unquoted(literal: &str) -> &str {
    literal.trim().trim_matches(['"', '\''])
}
