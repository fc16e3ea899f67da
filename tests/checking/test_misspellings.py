from checking.misspelling import RULESETS, SORTS, messages, mistakes, on_its_line


def test_each_of_200_misspellings_is_one_message_on_its_own_line():
    made = mistakes(200, seed=4)
    assert {(site.ruleset, site.sort) for site, _ in made} >= {(one, sort) for one in RULESETS[:2] for sort in SORTS}
    assert len({site.file for site, _ in made}) > 12
    said = {(site, wrong): messages(site, wrong) for site, wrong in made}
    assert [key for key, found in said.items() if not on_its_line(key[0], found)] == []
    assert [key for key, found in said.items() if len(found) != 1] == []
