from tests.browser.watchdog import Watchdog, leaves_loopback


def test_console_errors_and_page_errors_are_noticed(browser):
    watchdog = Watchdog()
    with browser.new_context() as context:
        watchdog.watch(context)
        page = context.new_page()
        with page.expect_event("pageerror"):
            page.set_content("<script>console.error('logged'); throw Error('thrown')</script>")

    logged, thrown = watchdog.problems
    assert logged.startswith("Console error: logged")
    assert thrown == "Page error: thrown"


def test_only_loopback_and_inline_addresses_stay_home():
    assert leaves_loopback("https://fonts.example/a.woff2")
    assert leaves_loopback("wss://127.0.0.1.example/ws")
    assert not leaves_loopback("ws://127.0.0.1:8000/ws")
    assert not leaves_loopback("data:image/png;base64,AAAA")
