"""Poker's hand histories: the replayer, the review, and the page and API that read files.

Any route can answer with the first two, and give them its own links:

    from croupier_web.histories.responses import Link, render_replay
    from croupier_web.histories.reviewing import render_review
    from croupier_web.histories.stores import SharedStore

    hands = [History.from_view(view, id=number) for number, view in enumerate(views, 1)]
    back = Link(say(lang, "Back to the table"), "/table")

    render_replay(request, hands[0], links=[back])
    render_review(request, SharedStore(Store.temporary(hands)).open, links=[back])

Both lead on by adding to the query of the address that they were asked at, so the route must answer
a GET. An opponent's cards appear as they are shown. Filling a store and a first look at a hand
compute odds, so do them in a plain `def` route, in a turn of `http/workload.py`.

`?coach=1` opens a replay with its hero's grades, and `&turn=` at one of them. `parts/grade.html`
draws a grade on any other page.
"""
