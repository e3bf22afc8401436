"""D22. Proves that no way of playing a quest with triggers puts its goal out of reach. See docs/quests.md.

It follows each size of party, each answer in a parley and whatever the campaign may remember.

- It counts on no answer that costs gold, and supposes that any monster or ally may be slain.
- It knows nothing of distance or danger. Any clock may run out next, though those with the same flags keep
  their order.
- Monsters are fought where they start, and hold no plate unless a trigger names them with `by`.
- Of a large party it follows one hero for each plate that is held, and two more.
"""
