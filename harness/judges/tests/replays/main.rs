//! Every replay obeys its problem's rules, frame by frame, and arrives at the reference's answer.
//!
//! The checks read the input as text and the frames as JSON, and share no code with the judges.

mod board;
mod jailbreak;
mod make_a_shape;
mod marble_escape;
mod mirrors;
mod monkey_knight;
mod robot_cleaner;
mod scene;
mod startlink;
mod trials;
mod two_coins;
mod water_jugs;
mod wolves_and_sheep;
