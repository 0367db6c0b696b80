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

#[test]
fn the_last_row_needs_no_line_end_to_be_scanned_in_place() {
    let input = b"ab\r\ncd";
    let mut reader = Reader::new(input).unwrap();
    assert_eq!(
        reader.map(2, 2, LETTERS, |text| Some(text.row(1).as_ptr())),
        Ok(&raw const input[4])
    );
    assert_eq!(reader.finish("more follows"), Ok(()));
}

fn read_bare(input: &str) -> Result<Grid<u8>, InputError> {
    let mut reader = Reader::new(input.as_bytes())?;
    let [rows, cols] = reader.shape()?;
    let grid = reader.grid(rows, cols, LETTERS)?;
    reader.finish("more follows").map(|()| grid)
}

#[test]
fn bare_rows_give_their_own_shape() {
    let expected = read(b"2 3\nabc\ndef\n");
    for input in ["abc\ndef\n", "abc\rdef", "\u{feff}\n  a b c\r\n\u{a0}\n\td e f \n\n"] {
        assert_eq!(read_bare(input), expected, "{input:?}");
    }
}

#[test]
fn faults_in_bare_rows_speak_of_no_header() {
    for (input, message) in [
        (" \n", "line 2, column 1: the map has no rows"),
        ("abc\n\nde\n", "line 3, column 3: row 2 has 2 cells, but row 1 has 3"),
        ("a\nde\n", "line 2, column 2: row 2 has 2 cells, but row 1 has 1"),
        ("1 2\nab\n", "line 1, column 1: row 1 has '1', but a cell is a letter"),
        (&"a".repeat(10_001), "line 1, column 10001: a map has at most 10000 columns"),
        (&"a\n".repeat(10_001), "line 10001, column 1: a map has at most 10000 rows"),
    ] {
        assert_eq!(read_bare(input).unwrap_err().to_string(), message);
    }
}

#[test]
fn errors_that_print_the_same_are_equal() {
    let text = b"x 2\n";
    let error = Reader::new(text).unwrap().header([grid_core::ROWS]).unwrap_err();
    assert_eq!(error, grid_core::InputError::at(text, 0, "expected the number of rows, found 'x'"));
}
