"""Poker's hand histories: the replayer, the review, and the page and API that read files.

Any route can answer with the first two, and give them its own links:

    from croupier_web.histories.responses import Link, render_replay, render_review

    hands = [History.from_view(view, id=number) for number, view in enumerate(views, 1)]
    back = Link(say(lang, "Back to the table"), "/table")

    render_replay(request, hands[0], links=[back])
    render_review(request, review(hands), lambda hand: f"/table/hands/{hand.id}", links=[back])

The replayer steps by adding `step` to the query of the address that it was asked at, so its route
must answer a GET. An opponent's cards appear as they are shown. Both `review` and a first look at
a hand compute odds, so call them from a plain `def` route, in a turn of `http/workload.py`.
"""
