"""The page in Chromium."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
import yaml
from playwright.sync_api import expect

from tests.web.conftest import flight_files, serving

MARKUP = "<img src=x onerror=alert(1)> <b>bold</b>"


def ask(page, server, passage, question):
    page.goto(server.url)
    page.get_by_role("textbox", name="Passage").fill(passage)
    page.get_by_role("textbox", name="Question").fill(question)
    expect(page.get_by_role("checkbox", name="default")).to_be_checked()
    page.keyboard.press("Enter")
    return page.get_by_role("article", name="default")


def select(field, words):
    script = "(field, words) => field.setSelectionRange(at = field.value.indexOf(words), at + words.length)"
    field.evaluate(script, words)


def test_an_example_is_compared_across_readers_and_loads_nothing_from_outside(page, server):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(server.url)
    page.get_by_role("checkbox", name="bidaf").check()
    page.get_by_label("Example").select_option(label="The Panthers (from the thesis)")
    for reader in ("default", "bidaf"):
        card = page.get_by_role("article", name=reader)
        expect(card.get_by_role("listitem")).to_have_count(10)
        expect(card.locator(".badge")).to_have_text(re.compile(r"[\d.]+ m?s"))
        expect(card.get_by_role("columnheader", name="Broncos")).to_have_count(1)
    assert all(url.startswith(server.url) for url in fetched)


def test_the_memory_network_shows_hops_against_sentences(page, server):
    page.goto(server.url)
    expect(page.get_by_role("checkbox", name="memnn")).to_be_visible()
    page.get_by_label("Example").select_option(label="Two facts in a chain (for memnn)")
    card = page.get_by_role("article", name="memnn")
    expect(card.locator(".answer")).to_have_text("office")
    expect(card.get_by_role("columnheader", name="hop")).to_have_count(4)
    expect(card.get_by_role("rowheader")).to_have_count(6)


def test_emoji_shift_no_offset_and_markup_stays_text(page, server):
    passage = f"👩‍👩‍👧 {MARKUP} 🌊 The ferry leaves Dover at noon."
    card = ask(page, server, passage, "Where does the ferry leave from?")
    expect(card.locator(".answer")).to_have_text("Dover")
    expect(card.locator("mark", has_text="Dover")).to_have_text("Dover")
    assert card.locator(".passage").text_content() == passage
    card.locator("mark", has_text="Dover").dblclick()
    card.get_by_role("button", name="Save selection").click()
    expect(card.get_by_text("Saved")).to_be_visible()
    [label] = server.call("/api/corrections")[1]["corrections"][-1]["labels"]
    assert passage[label["start"] : label["end"]] == "Dover"
    page.get_by_role("link", name="Corrections").click()
    expect(page.locator(".correction .passage").first).to_have_text(passage)
    expect(page.locator("main img")).to_have_count(0)


def test_editing_a_question_changes_the_result_and_the_yaml(page, server):
    page.goto(f"{server.url}/#slots")
    page.get_by_label("The user's message").fill("🙂 two tickets to Rome, my name is Ada Smith")
    row = page.get_by_role("group", name="origin")
    expect(page.get_by_role("group", name="tickets")).to_contain_text(
        re.compile("two.*2.*Accepted")
    )
    expect(row).not_to_contain_text("Accepted")
    row.get_by_role("textbox").fill("What is your name?")
    expect(row).to_contain_text("Ada Smith")
    expect(page.get_by_label("YAML")).to_contain_text("What is your name?")
    page.get_by_role("button", name="Copy YAML").click()
    copied = yaml.safe_load(page.evaluate("navigator.clipboard.readText()"))
    assert copied["slots"]["origin"]["mappings"][0]["question"] == "What is your name?"
    page.get_by_label("The user's message").fill("03/04")
    page.get_by_label("Requested slot").select_option("date")
    expect(page.get_by_role("group", name="date")).to_contain_text("Confirmed")


def test_correct_then_fine_tune_and_the_error_is_gone(page, tmp_path):
    with serving(flight_files(tmp_path)) as server:
        page.goto(f"{server.url}/#slots")
        message, origin = (
            page.get_by_label("The user's message"),
            page.get_by_role("group", name="origin"),
        )
        message.fill("✈️🙂 I need Rome <- Milan")
        expect(page.get_by_text("Read in")).to_be_visible()
        expect(origin).not_to_contain_text(re.compile('"Milan".*Accepted'))
        for slot, words in (("origin", "Milan"), ("destination", "Rome")):
            select(message, words)
            page.get_by_role("button", name=f"Use selection for {slot}").press("Enter")
        page.get_by_label("The message's intent").fill("book_flight")
        page.get_by_role("button", name="Save correction").click()
        expect(page.get_by_text("Saved under")).to_be_visible()

        page.get_by_role("link", name="Corrections").click()
        with page.expect_download() as saved:
            page.get_by_role("link", name="Export SQuAD").click()
        [paragraph] = json.loads(saved.value.path().read_bytes())["data"][0]["paragraphs"]
        assert paragraph["qas"][0]["answers"] == [{"text": "Milan", "answer_start": 19}]
        page.get_by_role("button", name="Delete").click()
        page.get_by_role("button", name="Undo").click()
        page.get_by_role("button", name="Fine-tune").click()
        expect(page.get_by_text("Done.")).to_be_visible(timeout=180_000)

        page.get_by_role("link", name="Slots").click()
        page.get_by_role("combobox", name="Reader").select_option("corrected")
        expect(origin).to_contain_text(re.compile('"Milan".*Accepted'))
        expect(page.get_by_role("group", name="destination")).to_contain_text(
            re.compile('"Rome".*Accepted')
        )


def test_chat_with_the_real_bot_shows_buttons_and_slots(page, flight_bot, flight_model):
    with serving(flight_bot, "--start-bot", "--model", str(flight_model)) as server:
        page.goto(f"{server.url}/#chat")
        for text, reply in (
            ("a flight from Orlando to Denver", "When do you"),
            ("03/04", "Did you mean"),
        ):
            page.get_by_label("Message", exact=True).fill(text)
            page.keyboard.press("Enter")
            expect(page.get_by_role("log")).to_contain_text(reply)
        page.get_by_role("button", name="Yes").click()
        expect(page.get_by_role("log")).to_contain_text("How many tickets")
        expect(page.locator("#chat-slots")).to_contain_text(
            re.compile("Orlando.*Denver.*-03-04.*Asked for")
        )
        # The archive's reader can be tuned, unless an answer is too long to point at.
        text = "word " * 40 + "end"
        labels = [{"question": "What?", "start": 0, "end": len(text)}]
        server.call("/api/corrections", {"text": text, "labels": labels})
        assert "cannot be learnt" in server.call("/api/tune", {})[1]["error"]
        server.call("/api/corrections", {"text": text, "labels": [{"question": "What?"}]})
        assert server.call("/api/tune", {})[0] == 200


def test_failures_are_explained_and_lose_no_text(page, server, tmp_path):
    page.goto(f"{server.url}/#chat")
    page.get_by_label("Message", exact=True).fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("REST channel")
    expect(page.get_by_label("Message", exact=True)).to_have_value(MARKUP)
    expect(ask(page, server, "a " * 30_000, "What?")).to_contain_text("the limit is 50,000")
    with serving(tmp_path) as bare:
        page.goto(f"{bare.url}/#slots")
        expect(page.get_by_text("No slots yet")).to_be_visible()
    page.get_by_role("link", name="Ask").click()
    expect(page.locator("#failure")).to_contain_text("does not answer")


def test_a_page_of_another_origin_cannot_write(page, server, tmp_path):
    before = server.call("/api/corrections")
    (tmp_path / "index.html").write_text("<p>Another site</p>")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as other:
        Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}")
        body = json.dumps({"text": "planted", "labels": [{"question": "What?"}]})
        script = (
            "([url, body]) => fetch(url, {method: 'POST', mode: 'no-cors', body}).catch(String)"
        )
        page.evaluate(script, [f"{server.url}/api/corrections", body])
        other.shutdown()
    assert server.call("/api/corrections") == before


@pytest.mark.parametrize("view", ["ask", "slots", "chat", "corrections"])
def test_no_view_is_wider_than_a_phone(page, server, view):
    page.set_viewport_size({"width": 340, "height": 700})
    expect(ask(page, server, "The ferry leaves Dover at noon. " * 9, "When?")).to_contain_text(
        "Attention"
    )
    page.get_by_role("link", name=view).click()
    page.wait_for_load_state("networkidle")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_the_theme_follows_the_system_until_it_is_chosen(page, server):
    page.emulate_media(color_scheme="dark")
    page.goto(server.url)
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 19, 26)")
    page.get_by_role("button", name="Light theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(244, 245, 249)")
