//! A record's moves, as one line or as a tree, with its choices and comments.

use egui::{Margin, ScrollArea, TextEdit, Ui};
use game_records::Notation;
use presenter::{Language, ListedMove, msg, study::Study, tr};

use super::{
    chip::{Chip, flow, remark},
    tree::Tree,
};
use crate::{
    look::palette,
    shell::{Shell, Shortcut},
    widgets::{Button, MoveTable, footer},
};

/// The share of the window's height that the choice of next moves may take, before it scrolls.
const BRANCHES: f32 = 0.15;

#[derive(Debug, Default)]
pub(super) struct MovesPane {
    listed: Vec<ListedMove>,
    /// The game, the moves and the wording that the list was made for.
    listed_for: Option<(usize, Vec<String>, Notation, Language)>,
    table: MoveTable,
    /// The tree of variations, which is shown instead of the table when it is present.
    tree: Option<Tree>,
    /// The branch that was last scrolled to.
    followed: usize,
}

impl MovesPane {
    pub(super) fn new(study: &Study) -> Self {
        Self { tree: study.has_variations().then(Tree::default), ..Self::default() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &Shell, study: &mut Study) {
        footer(ui, |ui| {
            self.show_branches(ui, shell, study);
            self.show_buttons(ui, shell, study);
            comment(ui, shell, study);
        });
        match &mut self.tree {
            Some(tree) => tree.show(ui, shell, study).into_iter().for_each(|it| study.visit(it)),
            None => self.show_line(ui, shell, study),
        }
    }

    fn show_line(&mut self, ui: &mut Ui, shell: &Shell, study: &mut Study) {
        let line: Vec<_> = study.line().collect();
        let moves = line.iter().filter_map(|node| node.played()).map(String::from).collect();
        let wanted = Some((study.current(), moves, shell.notation(), shell.language));
        if self.listed_for != wanted {
            (self.listed, self.listed_for) =
                (study.listed(shell.notation(), shell.language), wanted);
        }
        let palette = palette(ui);
        let remark = |ply: usize| {
            let node = line[ply - 1];
            let has_rivals = node.parent().is_some_and(|parent| parent.children().len() > 1);
            Some(remark(palette, node, if has_rivals { " »" } else { "" }))
        };
        if let Some(ply) =
            self.table.show(ui, &self.listed, study.record().spec().seats(), study.ply(), remark)
        {
            study.go_to(ply);
        }
    }

    /// The moves that the record has from here, if it has several.
    fn show_branches(&mut self, ui: &mut Ui, shell: &Shell, study: &mut Study) {
        let (branches, followed) = (study.branches(shell.viewer()), study.followed_branch());
        let has_turned = std::mem::replace(&mut self.followed, followed) != followed;
        if branches.len() < 2 {
            return;
        }
        let tallest = (ui.ctx().content_rect().height() * BRANCHES).round();
        let area = ScrollArea::vertical().id_salt("branches").max_height(tallest);
        area.min_scrolled_height(tallest).show(ui, |ui| {
            flow(ui, 4.0, |ui| {
                ui.weak(tr!(shell, "variations"));
                for (index, (node, text)) in branches.iter().enumerate() {
                    let is_current = index == followed;
                    let chip =
                        Chip { text, is_current, is_raised: true, ..Chip::default() }.show(ui);
                    if is_current && has_turned {
                        chip.scroll_to_me(None);
                    }
                    if chip.clicked() {
                        study.visit(*node);
                    }
                }
            });
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &Shell, study: &mut Study) {
        if self.tree.is_none() && !study.has_variations() {
            return;
        }
        let button = |id| Button::new(shell.text(id)).height(28.0);
        let view = if self.tree.is_some() { msg!("tree-hide") } else { msg!("tree-show") };
        let edits: [(_, fn(&mut Study)); 2] =
            [(msg!("main-line"), Study::leave_variation), (msg!("promote"), Study::promote)];
        let edits =
            edits.map(|(id, edit)| (button(id).enabled(study.is_in_variation()), Some(edit)));
        match Button::row(
            ui,
            [(button(view).shortcut(Shortcut::TREE), None)].into_iter().chain(edits),
        ) {
            Some(Some(edit)) => edit(study),
            Some(None) => self.tree = self.tree.is_none().then(Tree::default),
            None => {}
        }
    }
}

fn comment(ui: &mut Ui, shell: &Shell, study: &mut Study) {
    let notes = study.node().notes();
    if !notes.preface.is_empty() {
        ui.add(egui::Label::new(egui::RichText::new(&notes.preface).weak()).truncate());
    }
    let (mut text, name) = (notes.comment.clone(), tr!(shell, "comment"));
    let tallest = (ui.ctx().content_rect().height() * 0.16).round();
    let area =
        ScrollArea::vertical().id_salt("comment").max_height(tallest).min_scrolled_height(tallest);
    area.show(ui, |ui| {
        // Each move has an editor of its own, so that undoing cannot bring another's text.
        let edit = TextEdit::multiline(&mut text)
            .id_salt((study.current(), study.node().id()))
            .hint_text(&name);
        let edit =
            edit.desired_rows(2).desired_width(f32::INFINITY).margin(Margin::symmetric(10, 6));
        if ui.add(edit).accessible_name(&name).changed() {
            study.set_comment(text);
        }
    });
}
