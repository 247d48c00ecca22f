"""The idea that each kind of fact rests on. An estimate about a pass has the same one as about a card."""

_KINDS = {
    "exit_card": """
        keeps_an_exit loses_the_lead is_low is_lowest spends_the_last_way_out spends_the_only_exit
        spends_the_low_card sends_an_exit""",
    "thrown_in": """
        spends_the_last_low_card wins_with_no_exit thrown_in thrown_in_to_the_queen
        thrown_in_to_the_passed_queen""",
    "guard": """
        spends_a_guard bares_a_big_spade sends_the_queen sends_the_trapped_queen keeps_the_queen
        keeps_the_queen_to_discard sends_big_spades sends_a_guard sends_guarded_spades""",
    "void": """
        discards_the_queen makes_a_void makes_a_void_for_the_queen nears_a_void gives_a_heart
        may_meet_the_queen leads_into_a_void empties_a_suit shortens_a_suit""",
    "smoking_out": "smokes_the_queen smokes_the_passed_queen smoked_out",
    "stopper": """
        stops_a_moon may_stop_a_moon splits_the_points may_split_the_points keeps_a_stopper feeds_a_moon
        spends_a_stopper keeps_a_heart_stopper""",
    "duck": """
        ducks_the_queen ducks_points ducks ducks_and_saves stays_off_lead takes_points points_fall_now
        sends_bare_cards sends_covered_cards""",
    "high_card": """
        wins_for_free spends_on_the_first_trick spends_holding_the_queen spends_a_high_card
        sheds_a_bare_card sheds_a_high_card sheds_a_top_card wins_high kept_card_wins other_card_wins
        suit_costs suit_costs_more sheds_one_of_a_run wins_cheaply""",
    "queen": """
        slips_the_queen_under sheds_a_big_spade spends_a_big_spade queen_wins_herself
        puts_the_queen_on_top takes_the_queen may_take_the_queen invites_the_queen queen_falls_now
        big_spade_catches left_with_the_queen queen_is_yours""",
    "your_pass": """
        spends_behind_the_passed_queen low_before_the_passed_queen invites_the_passed_queen
        meets_the_passed_queen queen_comes_back""",
    "counting": "cards_play_alike no_points_left leads_a_dead_suit leads_a_winner",
    "moon": """
        keeps_a_moon_alive sheds_a_loser gives_up_the_moon throws_a_winner moon_is_on goes_for_the_moon
        moon_chance risks_a_moon moon_is_a_gamble lets_a_moon_through own_moon_backfires
        moon_is_shared""",
    "jack": "wins_the_jack gives_the_jack_away keeps_the_jack jack_is_yours",
    "match": """
        match_decides match_comes_first wins_the_match loses_the_match match_chance spares_a_seat
        finishes_a_seat aims_the_queen""",
}

IDEA_OF = {
    f"{move}{kind}": idea
    for idea, kinds in _KINDS.items()
    for kind in kinds.split()
    for move in ("", "pass_")
}
