//! As much of a terminal as the harness may rely on. Any other control sequence, such as one that
//! changes a mode which Ctrl-C would leave changed, fails the test.

pub const ROWS: usize = 30;
pub const COLUMNS: usize = 100;

pub struct Screen {
    lines: Vec<[char; COLUMNS]>,
    row: usize,
    column: usize,
    /// The start of a character or of a control sequence.
    pending: Vec<u8>,
}

impl Screen {
    pub fn new() -> Self {
        Self { lines: vec![[' '; COLUMNS]; ROWS], row: 0, column: 0, pending: Vec::new() }
    }

    /// Without the blanks at the ends of lines and at the bottom.
    pub fn text(&self) -> String {
        let lines = self.lines.iter().map(|line| String::from_iter(line).trim_end().to_owned());
        lines.collect::<Vec<_>>().join("\n").trim_end().into()
    }

    pub fn take(&mut self, byte: u8) {
        self.pending.push(byte);
        let Ok(text) = String::from_utf8(self.pending.clone()) else { return };
        match text.as_str() {
            "\r" => self.column = 0,
            "\n" => self.feed_line(),
            _ if !text.starts_with('\x1b') => self.put(text.parse().unwrap()),
            _ if byte.is_ascii_alphabetic() => self.obey(&text[1..]),
            _ => return,
        }
        self.pending.clear();
    }

    fn put(&mut self, letter: char) {
        if self.column == COLUMNS {
            self.column = 0;
            self.feed_line();
        }
        self.lines[self.row][self.column] = letter;
        self.column += 1;
    }

    fn feed_line(&mut self) {
        if self.row + 1 < ROWS {
            self.row += 1;
        } else {
            self.lines.remove(0);
            self.lines.push([' '; COLUMNS]);
        }
    }

    fn obey(&mut self, sequence: &str) {
        match sequence {
            "[1;1H" => (self.row, self.column) = (0, 0),
            "[2K" => self.lines[self.row].fill(' '),
            "[0J" => {
                self.lines[self.row][self.column..].fill(' ');
                self.lines[self.row + 1..].fill([' '; COLUMNS]);
            }
            colour if colour.ends_with('m') => {}
            _ => panic!("an unexpected control sequence, ESC {sequence}"),
        }
    }
}
