"""The page as people use it: the real command, in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        give_up = pytest.fail if os.environ.get("REQUIRE_CHROMIUM") == "1" else pytest.skip
        give_up("the browser tests need 'chromium' on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="module")
def url(browser, running_preview):
    with running_preview() as (_, url):
        yield url


@pytest.fixture
def page(browser, url):
    """Every test also shows that no script failed, and nothing was sought or blocked elsewhere."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page.on("request", lambda r: url in r.url or faults.append(r.url))
        page.goto(url)
        settle(page)
        yield page
    assert not faults


def settle(page):
    page.wait_for_selector("#stage[aria-busy=false]")


def picture(page):
    settle(page)
    return page.locator("#pages").screenshot(animations="disabled")


def field(page, label):
    return page.get_by_label(label, exact=True)


def tile(page, setting, choice):
    return page.locator(f"[name={setting}][value={choice}]")


def seed(page):
    settle(page)
    return page.locator("#input-seed").input_value()


def download(page, name):
    if name != "Download PDF":
        page.get_by_role("button", name="More files").click()
    with page.expect_download() as started:
        page.get_by_role("group", name="Downloads").get_by_role("button", name=name).click()
    return started.value


def upload(page, setting, button, file):
    with page.expect_file_chooser() as chooser:
        page.locator(f"#field-{setting}").get_by_role("button", name=button).click()
    chooser.value.set_files(file)
    expect(page.locator(f"#field-{setting} .reset")).to_be_visible()


def test_what_is_chosen_is_what_the_command_line_makes(page, command):
    tile(page, "template", "pocket").check()
    expect(field(page, "Number of mazes")).to_have_value("60")
    field(page, "Number of mazes").fill("4")
    tile(page, "grid", "circle").check()
    tile(page, "style", "pipe").check()
    field(page, "Title").fill("Dias de chuva")
    field(page, "Language").select_option("pt")
    field(page, "Difficulty of the last maze").select_option("medium")
    expect(page.locator("#pages img")).to_have_count(2)
    options = ["--template=pocket", "-n4", "--grid=square,hex,square,triangle,circle"]
    options += ["--style=pipe", "--title=Dias de chuva", "--lang=pt", "--difficulty=easy..medium"]
    expected, pdf = command("make", *options, "--seed", seed(page)), download(page, "Download PDF")
    assert pdf.suggested_filename == f"mazes-{seed(page)}.pdf"
    assert pdf.path().read_bytes() == expected
    assert command("make", download(page, "Book file").path()) == expected


def test_uploads_and_settings_survive_a_reload(page, command, tmp_path, silhouette):
    shape, roster = tmp_path / "hill.png", tmp_path / "class.csv"
    shape.write_bytes(silhouette)
    roster.write_text("Name\nInês\nTomás", "utf-8")
    upload(page, "shape", "Use a picture", shape)
    upload(page, "roster", "Choose a file", roster)
    field(page, "Title").fill("Hills")
    options = ["--shape", shape, "--roster", roster, "--title=Hills", "--seed", seed(page)]
    page.reload()
    expect(field(page, "Title")).to_have_value("Hills")
    assert download(page, "Download PDF").path().read_bytes() == command("make", *options)

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start over").click()
    expect(page.locator("#summary")).to_contain_text("10 mazes")


def test_names_can_be_pasted_or_dropped(page):
    field(page, "Names, one on each line").fill("Ana\nBruno\nCarla")
    expect(page.locator("#summary")).to_contain_text("3 mazes")
    expect(field(page, "Mazes per pupil")).to_have_attribute("placeholder", "1")
    dropped = page.evaluate_handle("new DataTransfer()")
    dropped.evaluate("(held) => { held.items.add(new File(['Ana\\nBruno'], '<b>4.txt')) }")
    page.dispatch_event("#desk", "drop", {"dataTransfer": dropped})
    expect(page.locator("#summary")).to_contain_text("2 mazes")
    expect(page.locator("#field-roster")).to_contain_text("<b>4.txt")
    expect(field(page, "Names, one on each line")).to_have_value("")


def test_an_error_is_beside_its_field_and_the_last_good_page_stays(page):
    shown = page.locator("#pages img").get_attribute("src")
    field(page, "Number of mazes").fill("<b>x</b>")
    message = "count: '<b>x</b>' is not a whole number. Use 1 to 10,000."
    expect(page.locator("#field-count .error")).to_have_text(message)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("#pages img")).to_have_attribute("src", shown)

    page.get_by_role("button", name="Reset Number of mazes").click()
    expect(page.locator("#field-count .error")).to_be_hidden()
    expect(field(page, "Number of mazes")).to_have_value("")


def test_a_late_reply_is_never_shown(page):
    held = []
    page.route("**/api/pages*", lambda route: held.append(route), times=1)
    page.evaluate("""() => {
        const summary = document.querySelector("#summary");
        window.seen = [];
        new MutationObserver(() => seen.push(parseInt(summary.textContent)))
            .observe(summary, { childList: true });
    }""")
    field(page, "Number of mazes").fill("3")
    while not held:
        page.wait_for_timeout(10)
    field(page, "Number of mazes").fill("4")
    held[0].continue_()
    settle(page)
    assert page.evaluate("seen") == [4]


def test_the_solution_and_shuffle_change_the_page(page):
    plain = picture(page)
    field(page, "Solution").check()
    assert picture(page) != plain
    field(page, "Solution").uncheck()
    assert picture(page) == plain
    page.get_by_role("button", name="Shuffle").click()
    assert picture(page) != plain


def test_it_works_by_keyboard(page):
    def tab_to(target):
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("(node) => node === document.activeElement"):
                return
        pytest.fail(f"Tab does not reach {target}")

    tab_to(page.locator("#pages"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_alt_text("Page 2: Mazes")).to_be_visible()
    tab_to(field(page, "Number of mazes"))
    page.keyboard.type("12")
    tab_to(tile(page, "grid", "square"))
    page.keyboard.press("ArrowRight")
    settle(page)
    expect(tile(page, "grid", "hex")).to_be_checked()
    expect(tile(page, "grid", "hex")).to_be_focused()
    expect(page.locator("#summary")).to_contain_text("12 mazes")


def test_a_narrow_screen_shows_one_page_and_all_its_controls(page):
    page.set_viewport_size({"width": 340, "height": 640})
    tile(page, "template", "pocket").check()
    field(page, "Answer key").select_option("separate")
    settle(page)
    expect(page.locator("#pages img")).to_have_count(1)
    for part in ("#pages img", "#shuffle", "#landmarks", "[data-download=book]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#settings").evaluate("(node) => node.scrollWidth <= node.clientWidth")
