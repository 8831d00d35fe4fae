//! The app and the command line. Nothing here needs a display, a GPU or the network.

mod access;
mod claims;
mod code_view;
mod command_line;
mod compound;
mod duel;
mod generator;
mod lag;
mod lesson_files;
mod mask_command;
mod monkey;
mod own_art;
mod own_lessons;
mod playing;
mod pngs;
mod presenting;
mod sandbox;
mod saving;
mod screen;
mod sharing;
mod sprites;
mod stage;
mod time;
mod timing_lessons;
mod twins;
mod walk;
