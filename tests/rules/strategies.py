from hypothesis import strategies as st

from edbot.rules.options import Claiming, Level, Options, Penalty

any_options = st.builds(
    Options,
    size=st.sampled_from([6, 8, 12]),
    jokers=st.booleans(),
    reshuffle=st.booleans(),
    rounds=st.none() | st.integers(1, 48),
    penalty=st.sampled_from(Penalty),
    party=st.booleans(),
    dealer=st.booleans(),
    claiming=st.sampled_from(Claiming),
    hints=st.booleans(),
    cpu=st.none() | st.sampled_from(Level),
)
