from workshop.pages import draft_text, save


def test_a_new_rule_is_saved(workshop, tmp_path):
    page = workshop()
    assert (tmp_path / save(page)).read_text() == draft_text(page)
