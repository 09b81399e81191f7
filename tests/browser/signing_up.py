from tests.running import PASSWORD


def sign_up(person, name, email):
    """Answer the open sign-in pop-up as a new player, one screen at a time."""
    pop_up = person.dialog("Sign in")

    def answer(fields):
        for label, value in fields.items():
            pop_up.get_by_label(label, exact=True).fill(value)
        person.page.keyboard.press("Enter")

    answer({"Email": email})
    answer({"Email again": email})
    answer({"Name": name})
    person.button("Skip").click()
    answer({"Day": "17", "Month": "5", "Year": "1990"})
    answer({"Password": PASSWORD})
    answer({"Password again": PASSWORD})
    person.button("Start playing").click()
