//! The reader's places and causes. The solvers' tests cover whole inputs.

use std::io::{self, Read};

use grid_core::{Alphabet, COLS, Cell, Grid, InputError, ROWS, Reader, read_input};

const LETTERS: Alphabet =
    Alphabet { contains: |byte| byte.is_ascii_lowercase(), description: "a letter" };

fn read(input: &[u8]) -> Result<Grid<u8>, InputError> {
    let mut reader = Reader::new(input)?;
    let [rows, cols] = reader.header([ROWS, COLS])?;
    let grid = reader.grid(rows, cols, LETTERS)?;
    reader.finish("more follows").map(|()| grid)
}

#[test]
fn a_place_counts_characters_and_every_kind_of_line_end() {
    for (input, place) in [
        (&b"2 2\nab\na?\n"[..], (3, 2)),
        (b"2 2\r\nab\r\na?\r\n", (3, 2)),
        (b"2 2\rab\r\ra?\r", (4, 2)),
        ("\u{feff}1\u{3000}?".as_bytes(), (1, 3)),
        (b"1\0 \x001\0\n\0 \0?\0", (2, 2)),
    ] {
        let error = read(input).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{error}");
    }
}

#[test]
fn broken_text_is_an_error() {
    for input in
        [&b"1 1\n\xff\n"[..], b"1 1\n\xe3\x80", b"1\0 \x001\0\n\0\0\xd8", b"1\0 \x001\0\n\0a"]
    {
        let message = "line 2, column 1: row 1 has a byte that is not text, but a cell is a letter";
        assert_eq!(read(input).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_byte_in_the_place_of_a_carriage_return_is_a_cell() {
    let error = read(b"2 2\r\nab\r\nabc\n").unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 3: row 2 has 3 cells, but the header says 2");
}

#[test]
fn clean_rows_are_scanned_where_they_lie() {
    for input in [&b"ab\ncd\n"[..], b"ab\r\ncd\r\n"] {
        let last_row =
            Reader::new(input).unwrap().map(2, 2, LETTERS, |text| Some(text.row(1).as_ptr()));
        assert_eq!(last_row, Ok(input[input.len() / 2..].as_ptr()));
    }
}

#[test]
fn a_grid_holds_the_cells_in_reading_order() {
    let grid = read(b"2 3\nabc\nd e f").unwrap();
    assert_eq!((grid.row(1), grid[Cell::new(0, 2)]), (&b"def"[..], b'c'));
    assert_eq!((grid.index_of(Cell::new(1, 2)), grid.cell_at(5)), (5, Cell::new(1, 2)));
    assert!(grid.neighbours(Cell::new(1, 2)).eq([Cell::new(1, 1), Cell::new(0, 2)]));
}

#[test]
fn input_is_read_up_to_256_mib_and_no_further() {
    let most = read_input(io::repeat(b' ').take(256 << 20)).unwrap();
    assert!(most.len() == 256 << 20 && Reader::new(&most).is_ok());
    assert_eq!(read_input(io::repeat(b' ')).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
}
