# Uses every key of the format, so that tests can break each.
format: 1
id: sample
title: The Café
about: A little of everything.
intro: It is raining.
input: parser
carryLimit: 3
maxScore: 10
player: { in: hall, facing: north, description: Damp. }
details:
  floor, ground: Tiles.
rooms:
  hall:
    name: Front Hall
    description:
      - A hall.
      - { if: { inState: alarm.bell.ringing }, then: A bell rings., else: All is quiet. }
    exits:
      north: kitchen
      east: { to: yard, key: key, narrow: true, name: green door, aliases: [gate], description: Green. }
      down: { to: cellar, hidden: true, id: hatch }
      west: { message: It is too wet. }
    details:
      hooks, pegs: Brass.
  kitchen:
    exits:
      up: { to: attic, back: out, if: { not: { carrying: ladder } }, message: Not with that. }
  yard:
    exits:
      down: { to: cellar, oneWay: true }
  cellar:
    dark: { not: { switchedOn: lever } }
  attic:
    dark: true
things:
  key: { in: box, article: the }
  box: { in: table, container: true, openable: true, open: false }
  safe: { in: hall, container: true, locked: true, key: key, fixed: true }
  table: { in: hall, supporter: true, scenery: true, replies: { push: It wobbles. } }
  lamp: { in: player, lightable: true, lit: true, aliases: [lantern] }
  hat: { in: player, wearable: true, worn: true }
  buns: { in: kitchen, plural: true, bites: 2, name: crème buns }
  ladder: { in: yard, large: true, toolFor: pry }
  lever: { in: hall, switchable: true, switchedOn: false, text: Pull me. }
  cat: { in: kitchen, alive: true, proper: true, pronoun: her, description: Grey. }
people:
  zoë:
    in: kitchen
    behaviour: wander
    rooms: [hall, kitchen]
    handsOff: false
    keeps: [buns]
    greeting: Hello.
    topics: { 'rain, weather': It will pass. }
    shrug: Who knows?
counters:
  rings: { max: 3, start: 0 }
verbs:
  tip: { grammar: ['tip X [into/in Y]', 'tip ~over X'], reply: 'You tip {X}.' }
  take: { grammar: [nab X] }
synonyms: { yoink: take }
endings:
  home: { outcome: won, title: Home, text: You are dry. }
puzzles:
  - id: alarm
    type: parallel
    meta: { hears: everyone, rooms: hall }
    states:
      bell:
        initial: quiet
        states:
          quiet:
            on:
              did.open: { guard: { thingIs: box, actorIs: player }, target: ringing }
          ringing:
            entry: [{ reveal: hatch }, { award: 5 }]
            exit: { hide: hatch }
            on:
              tick: { actions: { count: { name: rings, by: 1 } } }
            always:
              {
                guard: { counter: { name: rings, atLeast: 3 } },
                target: quiet,
                actions: { count: { name: rings, to: 0 } },
              }
      errand:
        id: errand
        initial: busy
        on:
          try.tip: { target: [.busy, '#alarm.bell.quiet'], reenter: true, description: Starts again. }
        states:
          busy:
            initial: first
            onDone: { target: over, actions: { behave: { person: zoë, as: follow } } }
            states:
              first:
                on:
                  try.*:
                    {
                      guard: { any: [{ verbIs: jump }, { topicIs: rain }] },
                      target: last,
                      actions: { instead: Done. },
                    }
              last: { type: final }
          over:
            entry:
              [{ place: { thing: buns, in: player } }, { set: { thing: hat, worn: false } }, { remove: cat }]
            on:
              try.go:
                - { guard: { noExit: true, inRoom: attic }, actions: { end: home } }
                - { guard: { headingTo: cellar, lit: lamp }, actions: { refuse: Not yet. } }
                - { guard: dark, actions: [{ say: You stumble. }, { place: { thing: player, in: hall } }] }
