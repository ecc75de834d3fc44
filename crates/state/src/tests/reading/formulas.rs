//! Typeset formulas, expressions in cells, and the notations of modular arithmetic.

use zongheng_core::Key;
use zongheng_core::expression::Parser;
use zongheng_core::method::MethodCall;
use zongheng_core::notation::{read_cell_number, read_number};
use zongheng_core::task::Label;

use super::read;
use crate::tests::{MAGIC, QUEENS};
use crate::{Import, Problem, clipboard_text};

fn previewed(text: &str) -> String {
    match Import::of_text(MAGIC, text).preview().reading {
        Ok((work, _)) => {
            let keys = work.to_keys();
            keys.replace("&numbers=any", "").replace("board=", "")
        }
        Err(refusal) => format!("refused: {refusal}"),
    }
}

/// Previews a copied 2 × 2 table that has the given HTML in its first cell.
fn with_first_cell(html: &str) -> String {
    let table = format!("<table><tr><td>{html}<td>5<tr><td>6<td>7</table>");
    let (copied, source) = (previewed(&clipboard_text("88".into(), &table)), previewed(&table));
    assert_eq!(copied.starts_with("refused"), source.starts_with("refused"), "{copied} {source}");
    copied
}

#[test]
fn a_formula_is_read_once() {
    let fraction = "<mfrac><mn>2</mn><mn>3</mn></mfrac>";
    let tex = r#"<annotation encoding="application/x-tex">\frac23</annotation>"#;
    let picture =
        r#"<span class="katex-html" aria-hidden="true"><span class="vlist">32</span></span>"#;
    let image = r#"<img aria-hidden="true" alt="{\displaystyle {\tfrac {2}{3}}}">"#;
    for html in [
        format!("<math>\n {fraction}\n</math>"),
        format!("<math><semantics>{fraction}{tex}</semantics></math>"),
        format!(r#"<span class="katex"><math>{fraction}</math>{picture}</span>"#),
        format!("<span><math>{fraction}</math></span>{picture}"),
        format!("<span><math>{fraction}</math></span>{image}"),
        image.into(),
    ] {
        assert_eq!(with_first_cell(&html), "2:2/3,5,6,7", "{html}");
    }
    for (mathml, wanted) in [
        (format!("<mo>−</mo><mn>1</mn>{fraction}"), "2:-5/3,5,6,7"),
        (format!("<mn>1</mn>{fraction}<mi>𝑥</mi>"), "2:,5,6,7&letters=5x/3"),
        ("<msup><mn>2</mn><mn>10</mn></msup>".into(), "2:1024,5,6,7"),
        ("<mphantom><mn>8</mn></mphantom>".into(), "2:,5,6,7"),
    ] {
        assert_eq!(with_first_cell(&format!("<math>{mathml}</math>")), wanted, "{mathml}");
    }
}

#[test]
fn a_formula_that_is_no_plain_number_is_refused() {
    for html in [
        "<math><msqrt><mn>2</mn></msqrt></math>".into(),
        r#"<span class="katex-html"><span class="vlist"><span>3</span><span>2</span></span></span>"#.into(),
        format!("<math>{}2", "<mrow>".repeat(1000)),
    ] {
        assert!(with_first_cell(&html).contains("a typeset formula cannot be read"), "{html}");
    }
    let sum = "<math><mfrac><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>";
    assert!(with_first_cell(sum).starts_with("refused"));
    for tex in [r"\frac{x+1}{2} & 5 \\ 6 & 7", r"\frac{1}{2x} & 5 \\ 6 & 7", "x/½ 5\n6 7"] {
        assert!(previewed(tex).starts_with("refused"), "{tex}");
    }
}

#[test]
fn a_matrix_or_a_list_may_be_one_formula() {
    let matrix = "<math><mo>(</mo><mtable><mtr><mtd><mn>12</mn></mtd><mtd/></mtr>\
        <mtr><mtd><mn>6</mn></mtd><mtd><mn>7</mn></mtd></mtr></mtable><mo>)</mo></math>";
    assert_eq!(previewed(matrix), "2:12,,6,7");
    assert_eq!(previewed(&clipboard_text("12 6 7".into(), matrix)), "2:12,,6,7");
    let list = "<p>It is <math><mn>2</mn><mo>,</mo><mn>4</mn><mo>,</mo><mn>1</mn><mo>,</mo><mn>3</mn></math>.";
    assert_eq!(read(QUEENS, &clipboard_text("2,4,1,32,4,1,3".into(), list)), "4:1-2,2-4,3-1,4-3");
}

#[test]
fn a_cell_keeps_its_letter_e_and_its_mixed_number() {
    for (cell, letters) in [
        ("2e-1", "2*e-1"),
        ("2E+3", "2*e+3"),
        ("1½x", "3x/2"),
        ("x-1½", "x-3/2"),
        ("-2¼y", "-9y/4"),
    ] {
        assert!(read_cell_number(cell).is_err(), "{cell}");
        assert_eq!(Label::read(cell), Label::read(letters));
        assert_eq!(previewed(&format!("{cell}\t5\n6\t7")), format!("2:,5,6,7&letters={letters}"));
        let cells = Some([cell, "5", "6", "1e-7"].map(String::from).into());
        let (task, _) = Problem { cells, ..Problem::default() }.task(MAGIC).unwrap();
        assert_eq!(task.task_key(Key::Letters).unwrap(), letters);
    }
    assert_eq!(previewed(r"1\frac12x & 5 \\ 6 & 7"), "2:,5,6,7&letters=3x/2");
    assert_eq!(previewed("2e-1 5e0\n6e0 7e0"), "2:1/5,5,6,7");
    for (cell, number) in [("2e3", "2000"), ("2e-01", "0.2"), ("2¹⁰", "1024"), ("-1½", "-1.5")]
    {
        assert_eq!(read_cell_number(cell), read_number(number));
    }
    assert!(read_cell_number("-1+1/2").is_err());
}

#[test]
fn a_rule_may_be_written_as_a_congruence() {
    let board = |rule| {
        let board = QUEENS.construct(MethodCall { id: "rule", rule }, 10);
        board.map(|board| board.numbers().0.to_vec()).map_err(|refusal| refusal.to_string())
    };
    for (rule, plain) in [
        ("y = 2x (mod n)", "y = 2x"),
        ("y ≡ 2x", "y = 2x"),
        ("y ＝ 2x + 3（mod 7）", "y = (2x + 3) mod 7"),
        ("y ≡ 2x + 3 mod n + 1", "y = (2x + 3) mod (n + 1)"),
        ("y ≡ 2x (mod (n + 1))", "y = 2x mod (n + 1)"),
        ("y = MOD(2x + 3, 7) + 1", "y = (2x + 3) mod 7 + 1"),
        ("y = 3 mod(x, 4)", "y = 3(x mod 4)"),
        ("y = 3(mod(mod(x, 7), 4))", "y = 3((x mod 7) mod 4)"),
        ("y = x⁴ + 2¹⁰ + 5x⁰ + 6(3⁻¹)", "y = x^4 + 1031"),
        ("y = x⁵ + x⁶ + x⁷ + x⁸ + x⁹", "y = x^5 + x^6 + x^7 + x^8 + x^9"),
        ("y = 1 if x ≡ 5 (mod 3); y = 2", "y = 1 if x mod 3 = 2; y = 2"),
        ("y = 1 if x = 2 (mod 3); y = 2", "y = 1 if x mod 3 = 2; y = 2"),
        ("y = 1 if x + 1 ≢ 0 mod 3 and x > 1; y = 2", "y = 1 if x mod 3 != 2 and x > 1; y = 2"),
        ("if mod(x, 3) = 2, y = 1; y = 2", "y = 1 if x mod 3 = 2; y = 2"),
    ] {
        assert_eq!(board(rule), Ok(board(plain).unwrap()), "{rule}");
        crate::fuzzing::rule(rule);
    }
    for (rule, cause) in [
        ("y = 1 if x ≡ 1", "needs a modulus"),
        ("y = 2x (mod n", "never closed"),
        ("y = 2x (mod)", "is missing"),
        ("y = mod(x, 2, 3)", "“,” cannot stand here"),
        (&format!("y = {}x{}", "mod(".repeat(40), ",2)".repeat(40)), "30 deep"),
    ] {
        assert!(board(rule).unwrap_err().contains(cause), "{rule}");
    }
    assert_eq!(Parser::read_all("3x + 1 (mod n)", "xn").unwrap().to_string(), "(3x + 1) mod n");
}

#[test]
fn a_superscript_or_a_subscript_does_not_run_into_its_number() {
    let copied = |html: &str, plain: &str| {
        let table = format!("<table><tr><td>{html}<td>5<tr><td>6<td>7</table>");
        previewed(&clipboard_text(format!("{plain}\t5\n6\t7"), &table))
    };
    let styled = r#"1<span style="vertical-align: super">1</span>/<span style="vertical-align:sub">2</span>"#;
    for html in [
        "1<sup>1</sup>&frasl;<sub>2</sub>",
        "1<sup>1</sup>/<sub>2</sub>",
        "1&nbsp;<sup>1</sup> / <sub>2</sub>",
        "<sup>3</sup>/<sub>2</sub>",
        "1¹⁄₂",
        styled,
    ] {
        assert_eq!(copied(html, "11/2"), "2:3/2,5,6,7", "{html}");
    }
    for (html, plain) in
        [("1<sup>1</sup>/2", "11/2"), ("11<sub>2</sub>", "112"), ("2<sup>x</sup>", "2x")]
    {
        assert!(copied(html, plain).starts_with("refused"), "{html}");
    }
}

#[test]
fn a_tex_square_is_a_blank() {
    for text in [
        "8 \\square\n\\square 1",
        "| $8$ | $\\square$ |\n|---|---|\n| $ \\Box $ | $\\frac22$ |",
        r"<table><tr><td>\(8\)<td>\(\square\)<tr><td>$\square$<td>1</table>",
        r"$\begin{array}{cc} 8 & \square \\ \square & 1 \end{array}$",
    ] {
        assert_eq!(previewed(text), "2:8,,,1", "{text}");
    }
    let doubled = previewed("888\t□\\square□\n□\\square□\t111");
    assert!(doubled.contains("a typeset formula cannot be read"), "{doubled}");
}
