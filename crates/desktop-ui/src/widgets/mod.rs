//! The controls and containers that the screens share.

mod button;
mod chat;
mod columns;
mod containers;
mod controls;
mod move_input;
mod move_table;
mod notices;
mod seal;
mod tabs;
mod tile;

pub(crate) use self::{
    button::Button,
    chat::Chat,
    columns::Columns,
    containers::{
        banner, card, filling_card, footer, marked_row, placeholder, row, section, titled_card,
        within,
    },
    controls::{
        capitalised, choice, dotted, drop_down, field, is_submitted, labelled, new_game_form,
        piece_icon, stepper, switch, volume,
    },
    move_input::{MoveField, move_buttons},
    move_table::{MoveTable, Remark},
    notices::Notices,
    seal::seal,
    tabs::tabs,
    tile::{paint_tile, tile, tile_gap, tile_places},
};
