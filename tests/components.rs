//! The components, mounted in a real browser.
#![cfg(target_arch = "wasm32")]
#![cfg(test)]

use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit, MouseEvent, MouseEventInit};
use yew::scheduler::flush;
use zongheng::web::Instance;

wasm_bindgen_test_configure!(run_in_browser);

struct Fixture {
    host: HtmlElement,
    instance: Instance,
}

impl Fixture {
    async fn mount(attributes: &[(&str, &str)]) -> Self {
        let document = web_sys::window().unwrap().document().unwrap();
        let host: HtmlElement = document.create_element("div").unwrap().unchecked_into();
        let style = ("style", "position: relative; width: 1000px; height: 640px");
        for (name, value) in
            [("controls", "full"), ("lang", "en"), style].iter().chain(attributes).rev()
        {
            if !host.has_attribute(name) {
                host.set_attribute(name, value).unwrap();
            }
        }
        host.set_inner_html(&format!("<style>{}</style>", Instance::styles()));
        document.body().unwrap().prepend_with_node_1(&host).unwrap();
        // The element's script is not loaded here, and these tests keep no link for a crash.
        js_sys::Reflect::set(
            &js_sys::global(),
            &"keepLink".into(),
            &js_sys::Function::new_no_args(""),
        )
        .unwrap();
        let instance = Instance::new(host.clone(), "index.html".into(), None);
        instance.mount(&host);
        flush().await;
        Self { host, instance }
    }

    fn find(&self, selector: &str) -> Element {
        self.host.query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}"))
    }

    fn count(&self, selector: &str) -> u32 {
        self.host.query_selector_all(selector).unwrap().length()
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    async fn click(&self, selector: &str) {
        let target = self.find(selector);
        let rect = target.get_bounding_client_rect();
        let init = MouseEventInit::new();
        init.set_bubbles(true);
        init.set_client_x((rect.left() + rect.width() / 2.0) as i32);
        init.set_client_y((rect.top() + rect.height() / 2.0) as i32);
        target
            .dispatch_event(&MouseEvent::new_with_mouse_event_init_dict("click", &init).unwrap())
            .unwrap();
        flush().await;
    }

    async fn press(&self, selector: &str, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_bubbles(true);
        init.set_cancelable(true);
        init.set_key(key);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        self.find(selector).dispatch_event(&event).unwrap();
        flush().await;
    }

    async fn seek(&self, step: f64) {
        self.instance.seek(step);
        flush().await;
    }
}

impl Drop for Fixture {
    fn drop(&mut self) {
        self.instance.unmount();
        self.host.remove();
    }
}

#[wasm_bindgen_test]
async fn the_transport_steps_the_board_caption_and_rule() {
    let app = Fixture::mount(&[("method", "siamese"), ("n", "3"), ("step", "1")]).await;
    app.click(".go-next").await;
    assert_eq!(app.count(".piece"), 2);
    assert_eq!(app.text(".ghost"), "2");
    assert!(app.text(".caption").contains("2 wraps to the bottom"));
    assert!(app.text("[aria-current]").starts_with("Off the top?"));
}

#[wasm_bindgen_test]
async fn a_piece_keeps_its_node_through_a_swap() {
    let app = Fixture::mount(&[("method", "diagonal-swap"), ("n", "4"), ("step", "5")]).await;
    let one = app.find("[data-piece='0']");
    app.seek(6.0).await;
    assert_eq!(one, app.find("[data-piece='0']"));
    assert_eq!(one.get_attribute("transform").unwrap(), "translate(350 350)");
}

#[wasm_bindgen_test]
async fn a_click_chooses_the_cell_under_it() {
    let app = Fixture::mount(&[("n", "6"), ("step", "end")]).await;
    app.click("[aria-label='(4, 1), queen']").await;
    assert_eq!(app.text(".status p"), "(4, 1): x + y = 5, x − y = 3.");
    assert_eq!(app.count("td.chosen"), 4);
}

#[wasm_bindgen_test]
async fn arrows_move_the_cursor_on_the_board_and_the_player_elsewhere() {
    let app = Fixture::mount(&[("method", "siamese"), ("n", "3"), ("step", "4")]).await;
    app.press("[role=grid]", "ArrowRight").await;
    let cursor = app.find("[role=grid]").get_attribute("aria-activedescendant").unwrap();
    assert_eq!(
        app.find(&format!("#{cursor}")).get_attribute("aria-label").unwrap(),
        "Row 1, column 2: 1"
    );
    assert_eq!(app.text(".count"), "4 / 9");
    app.press(".app", "ArrowRight").await;
    assert_eq!(app.text(".count"), "5 / 9");
}

#[wasm_bindgen_test]
async fn a_large_board_names_the_cells_round_the_cursor() {
    let app = Fixture::mount(&[("n", "200")]).await;
    app.press("[role=grid]", "End").await;
    assert_eq!(app.count("[role=gridcell]"), 256);
    assert_eq!(app.count("[aria-label='(200, 200), empty']"), 1);
}

#[wasm_bindgen_test]
async fn a_bad_value_is_shown_as_text() {
    let app = Fixture::mount(&[("method", "<img src=x>")]).await;
    assert!(app.text(".notice").contains("<img src=x>"));
    assert_eq!(app.count("img"), 0);
}

#[wasm_bindgen_test]
async fn a_changed_attribute_changes_the_language_and_keeps_the_step() {
    let app = Fixture::mount(&[("method", "siamese")]).await;
    app.seek(3.0).await;
    app.host.set_attribute("lang", "zh-TW").unwrap();
    app.instance.attribute_changed("lang");
    flush().await;
    assert_eq!(app.text(".caption"), "2 的右上方是空格，所以 3 寫在那裡。");
}
