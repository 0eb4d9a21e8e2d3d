// The verbs that change nothing by themselves: one row each. Lines of grammar have semicolons between them.
import { carrierOf } from '../world/reach.ts';
import { emptying } from './empty.ts';
import type { Declarations, Gesture } from './gesture.ts';
import { FALLBACK, IDIOM, PREFERRED, rewrite } from './rewrites.ts';
import { ADDRESSEE, SEEN, UNTOUCHED } from './slots.ts';

type Answers = Pick<Gesture, 'alone' | 'thing' | 'alive'>;

const row =
  (result: Gesture['result']) =>
  (id: string, grammar: string, answers: string | Answers, declarations?: Declarations): Gesture => ({
    id,
    grammar: grammar.split('; '),
    result,
    ...(typeof answers === 'string' ? { alone: answers } : answers),
    ...declarations,
  });
const does = row('done');
const wont = row('refused');

const AT_A_DISTANCE: Declarations = { slots: { thing: UNTOUCHED, second: UNTOUCHED } };
const SPOKEN_TO: Declarations = { slots: { thing: ADDRESSEE } };

// prettier-ignore
export const GESTURES: readonly Gesture[] = [
  // The senses
  does('listen', 'listen/hear/eavesdrop [X]; listen to/at X', { alone: 'You hear nothing new.', thing: 'You hear nothing unusual from {X}.' }, AT_A_DISTANCE),
  does('smell', 'smell/sniff [X]', { alone: 'You smell nothing new.', thing: 'You smell nothing unusual about {X}.' }),
  does('touch', 'touch/feel/tap/poke/prod/pinch/probe/handle/sense X [with Y]; reach for X; reach X', { thing: 'You touch {X}, and learn nothing new.', alive: 'You keep your hands to yourself.' }),
  does('grope', 'grope/fumble [around/about]; feel around/about', 'You feel about you, and find nothing new.'),
  wont('taste', 'taste/lick/sample/suck X', 'You would rather not put your tongue to {X}.'),
  does('lookUnder', 'look/l/peek/peer/search/reach under/beneath/behind/underneath/below X', 'You find nothing hidden there.', AT_A_DISTANCE),
  does('lookToward', 'look/l/peer/gaze/examine/x [to] [the] DIRECTION', 'You make out nothing more that way.', { yieldsToNames: true }),
  does('compare', 'compare X to/with Y', 'You see no telling likeness between {X} and {Y}.', AT_A_DISTANCE),
  does('count', 'count/measure/weigh/appraise/test X', 'You size up {X}, and are none the wiser.', AT_A_DISTANCE),
  wont('find', 'find/seek/locate/hunt TOPIC; look/search for TOPIC; where is/are TOPIC', 'You will have to look for that yourself, room by room.'),

  // Handling things
  does('move', 'move/shift/roll/slide/drag/budge/nudge X [with Y]; move/roll/slide/drag/push/pull/shove X [to] [the] DIRECTION; move/roll/slide/push/pull ~aside X; move/roll/push ~away X', { thing: 'Moving {X} shows you nothing new.', alive: 'You think better of shoving {X} about.' }, {
    rewrites: [
      rewrite('push/shove X [to] [the] MANNER', 'press X MANNER', IDIOM),
      rewrite('pull X [to] [the] MANNER', 'tug X MANNER', IDIOM),
      rewrite('push/shove X [to] [the] DIRECTION', 'press X DIRECTION', PREFERRED),
      rewrite('pull X [to] [the] DIRECTION', 'tug X DIRECTION', PREFERRED),
    ],
  }),
  does('push', 'push/press/shove/click/depress X [with Y]; push/press on X; press/depress X [to] [the] DIRECTION', { thing: 'You push {X}. Nothing comes of it.', alive: 'You think better of shoving {X} about.' }),
  does('pull', 'pull/tug/yank/haul/draw X [with Y]; pull/tug on/at X; tug/yank/haul/draw X [to] [the] DIRECTION', { thing: 'You pull {X}. Nothing comes of it.', alive: 'You think better of tugging at {X}.' }),
  does('lift', 'lift/raise/hoist/heave/tilt/tip X [with Y]; lift/raise/hoist/heave/tilt/tip X [to] [the] DIRECTION; lift up X', { thing: 'There is nothing to be gained by lifting {X}.', alive: 'You think better of it.' }),
  wont('lower', 'lower X', 'There is no call to lower {X}.'),
  does('turn', 'turn/rotate/twist/spin/screw/unscrew/tighten/wind/crank/reel X [with Y]; turn/flip ~over X; wind ~up X; reverse/invert X; turn/rotate/twist/spin/screw/wind/crank X DIRECTION; rotate/twist/spin/screw/wind/crank X to [the] DIRECTION', 'Turning {X} achieves nothing.'),
  wont('setTo', 'set/adjust/tune/dial/turn/reset X to TOPIC; set/adjust/tune/reset X', '{X is} not something you can set.', {
    rewrites: [rewrite('turn X to [the] DIRECTION', 'turn X DIRECTION', PREFERRED)],
  }),
  does('shake', 'shake/rattle/jiggle/rock/wiggle X; shake/rattle/jiggle/rock/wiggle X [to] [the] DIRECTION', { thing: 'You give {X} a shake. Nothing comes of it.', alive: 'You think better of shaking {X}.' }),
  does('squeeze', 'squeeze/squash/wring/pump X', { thing: 'You squeeze {X}, to no effect.', alive: 'You keep your hands to yourself.' }),
  does('rub', 'rub/polish/clean/wipe/scrub/dust/shine/brush/sweep/mop/scrape/groom/dry/tidy/rake/vacuum X [with/on Y]', { thing: '{X is} now a little cleaner.', alive: '{X} can do without your grooming.' }),
  does('scratch', 'scratch/claw [X]', { alone: 'You scratch your head.', thing: 'You scratch at {X}, and leave no mark.' }),
  does('wave', 'wave/brandish/swing/flourish/flash [X]; wave at/to X; wave X at Y; wave/swing X DIRECTION', { alone: 'You wave.', thing: 'Waving {X} about achieves nothing.', alive: 'You wave to {X}.' }, {
    // In "wave wand", the wand is handled. In "wave to parrot", nothing is.
    slots: { thing: { bySight: ({ thing, second }) => !second && thing?.traits.alive === true }, second: UNTOUCHED },
  }),
  does('point', 'point/aim [at/to] X; point/aim X at/to Y; point/aim X DIRECTION', 'You point. Nobody takes much notice.', {
    // In "point wand at moth", the wand is handled. In "point at moth", nothing is.
    slots: { thing: { bySight: ({ second }) => !second }, second: UNTOUCHED },
  }),
  does('knock', 'knock/rap/bang [X]; knock/rap/bang/tap on/at X', { alone: 'You knock. Nobody answers.', thing: 'You knock on {X}. Nobody answers.' }),
  wont('ring', 'ring/toll/chime X', '{X} will not ring.'),
  does('blow', 'blow/puff [X]; blow on/in/into/at X', { alone: 'You puff out your cheeks.', thing: 'You blow on {X}, to no effect.' }),
  wont('inflate', 'inflate/deflate X; blow ~up X', '{X} will not hold air.'),
  wont('throw', 'throw/toss/hurl/fling/lob X [at/in/into/on/over/across/off/down Y]; throw/toss X DIRECTION', 'You think better of throwing {X}.'),
  wont('juggle', 'juggle [X]', 'You would only drop something.'),
  wont('tie', 'tie/attach/fasten/connect/join/link/hook/tape/bind/glue/plug X to/on/onto/with/in/into/around Y; fix X to/onto Y; tie/attach/fasten/connect/join/link/hook/tape/bind/glue/plug/pin/clip/weld/solder X; tie ~up X; plug ~in X', 'You see no use in fastening {X} to anything.'),
  wont('untie', 'untie/detach/unfasten/disconnect/unplug/unhook/loosen/free/untangle/unravel/unstrap/unclip X [from Y]', '{X is} not fastened to anything you can undo.'),
  wont('combine', 'combine/mix/stir/blend X [with/in/into Y]', 'Nothing would come of mixing {X} with anything.'),
  wont('cover', 'cover/wrap/block/wedge/jam X [with/in/around Y]; put X under/behind/over/against Y', 'That would only get in the way.'),
  wont('fold', 'fold/bend/crumple/stretch/straighten X; bend X [to] [the] DIRECTION', '{X is} best left in that shape.'),
  wont('peel', 'peel/skin/shave/strip X', 'There is nothing to peel from {X}.', {
    rewrites: [rewrite('strip [off] [my] clothes/clothing [off]', 'undress', FALLBACK)],
  }),
  wont('fill', 'fill/refill X [with/from/at/in Y]; load X with Y', 'You see no way to fill {X}.'),
  wont('charge', 'charge/recharge/reload X [with Y]', '{X} will not hold a charge.'),
  wont('spread', 'spread/smear X [on/over Y]', '{X} will not spread.'),
  wont('dismantle', 'dismantle/disassemble X; take ~apart X', '{X is} better in one piece.'),
  wont('swap', 'swap/exchange/barter/haggle/bargain [TOPIC]', 'There is no bargain to be had. You can give things, and ask for them.'),
  wont('send', 'send/mail/post X [to Y]', 'There is no post from here.'),
  wont('pour', 'pour/empty/spill/drain/sprinkle/spray/squirt/splash X [in/into/on/onto/over/at/with Y]; pour/empty/dump ~out X; tip out X; unpack/unload X; unpack/unload/tip/dump X in/into/on/onto Y; pour/empty X on/onto [the] floor/ground', 'Nothing will pour from {X}.', { expandsTo: emptying }),
  wont('water', 'water/wet/soak/dip/rinse/flush X [with/in/into Y]', '{X} would be no better for a wetting.'),
  wont('oil', 'oil/grease/lubricate X [with Y]', '{X} can do without oil.'),
  wont('fix', 'fix/repair/mend/sharpen/sew X [with Y]', '{X is} in no need of your repairs.'),
  wont('make', 'make/build/create/craft/assemble/invent TOPIC', 'You have not the means to make that.'),
  wont('cook', 'cook/bake/boil/fry/roast/heat/warm/melt X [with/in/on/over Y]', '{X} would be no better for heating.'),
  wont('write', 'write/type/note/record/scribble/sign/print TOPIC; write/type/draw on X', 'You have nothing to write that with, or on.'),
  wont('paint', 'paint/color/colour/sketch/stamp/mark/erase X [with Y]', 'You leave {X} looking as before.'),
  wont('photograph', 'photograph/film/copy X', 'You will have to trust your memory of {X}.', AT_A_DISTANCE),
  wont('play', 'play [X]; play with/on X', { alone: 'You are playing already.', thing: 'You can get no tune or game out of {X}.' }),
  wont('dig', 'dig/excavate/shovel/burrow/tunnel [X] [with/using Y]; dig in/into/through/at/under X [with/using Y]; dig out/up/down [X] [with/using Y]; clear X [with/using Y]', 'Digging would achieve nothing here.', {
    rewrites: [rewrite('clear X with/using Y', 'rub X with Y', PREFERRED), rewrite('clear X', 'rub X', PREFERRED)],
  }),
  wont('bury', 'bury/plant/sow X [in Y]', 'You think better of burying {X}.'),
  wont('drink', 'drink/sip/quaff/gulp [X]; drink from X', { alone: 'There is nothing here to drink.', thing: '{X is} not for drinking.' }),
  wont('smoke', 'smoke [X]', 'It is a bad habit, and you do without.'),
  wont('fish', 'fish [with Y]', 'Nothing is biting.'),

  // Force
  wont('fight', 'fight/attack/kill/hit/slay/stab/strike/punch/kick/slap/smack/assail/assault/murder/beat/whip/wrestle/strangle/bash/whack/slash/thump/choke/swat/ram X [with/using Y]; swing/thrust Y at X', { alive: 'You have no quarrel with {X} that blows would settle.' }),
  wont('break', 'break/smash/destroy/crush/crack/shatter/snap/wreck/tear/rip/grind/pop/hammer/stomp/puncture X [with/using Y]; break ~down X; break ~open X', { thing: 'Breaking {X} would not help.', alive: 'Violence would not help.' }),
  wont('cut', 'cut/chop/slice/saw/carve/hack/prune/snip X [with/using Y]; cut/chop ~down X', { thing: 'Cutting {X} would not help.', alive: 'Violence would not help.' }),
  wont('pry', 'pry/prise/force/lever/jimmy X [with/using Y]; pry/prise/force ~open X [with/using Y]', '{X} will not give way to force.'),
  wont('pickLock', 'pick [the] lock [with Y]', 'You never learnt how. A lock wants its key.'),
  wont('burn', 'burn/torch/scorch X [with/using/in Y]; set fire to X', 'Setting fire to {X} would not help.'),
  wont('shoot', 'shoot/fire/blast/zap [X] [with/at Y]; shoot/fire at X [with Y]', 'You have nothing that shoots.'),
  does('dodge', 'dodge/duck/parry/defend/evade [X]', 'You duck smartly, just in case.', AT_A_DISTANCE),

  // Other people
  does('show', 'show/display/present X to Y; show Y X', '{Y is} unmoved by the sight of {X}.', {
    slots: {
      thing: { ...SEEN, suits: (board, thing) => carrierOf(board, thing) === board.world.player },
      second: { ...ADDRESSEE, several: true },
    },
  }),
  does('say', 'say/answer/reply/respond/speak/whisper/recite/utter/mutter/mumble/suggest/confess TOPIC [to X]', 'Your words hang in the air, unanswered.', {
    ...AT_A_DISTANCE,
    rewrites: [rewrite('say hello/hi', 'greet', IDIOM)],
  }),
  wont('order', 'order/command/tell/ask/persuade X to TOPIC', '{X} will not take orders from you.', {
    ...AT_A_DISTANCE,
    // The parser takes "plum, hello" for "command plum to hello".
    rewrites: [
      rewrite('command NOUN to hello/hi/hey/greetings/good [TOPIC]', 'greet NOUN', IDIOM),
      rewrite('command NOUN to give/hand/pass me [Y]', 'ask NOUN for Y', IDIOM),
      rewrite('command NOUN to tell me about [TOPIC]', 'ask NOUN about TOPIC', IDIOM),
    ],
  }),
  does('shout', 'shout/yell/scream/holler/roar/howl/shriek/bellow [TOPIC]', 'You make a good deal of noise. Nothing comes of it.'),
  does('call', 'call/summon/phone/telephone/dial/page [TOPIC]', 'You call. Nobody comes.'),
  does('thank', 'thank/praise/compliment/congratulate X; thanks; thank you', { alone: 'You are welcome.', alive: 'You offer {X} a few kind words.' }, SPOKEN_TO),
  does('apologize', 'apologize/apologise/sorry [to X]', 'No harm done.', AT_A_DISTANCE),
  does('farewell', 'goodbye/bye/farewell [X]', 'You say your goodbyes, though you have not gone yet.', AT_A_DISTANCE),
  wont('insult', 'insult/mock/taunt/threaten/accuse/tease/scold/mimic/scare/frighten/challenge X', { alive: 'You bite your tongue.' }, SPOKEN_TO),
  wont('distract', 'distract/lure/trick/hypnotize/hypnotise X [with Y]', { alive: '{X is} not so easily taken in.' }, SPOKEN_TO),
  wont('capture', 'capture/arrest/trap/rob X [with Y]', { alive: 'You think better of laying hands on {X}.' }),
  does('ignore', 'ignore/forget/disregard TOPIC', 'You put it out of your mind.'),
  does('complain', 'complain/grumble/whine/protest [TOPIC]', 'You grumble a little. It changes nothing.'),
  wont('kiss', 'kiss/hug/embrace/cuddle/love/marry/tickle/seduce/woo X; flirt with X; propose [to X]', { alive: 'This is hardly the moment.' }),
  does('pet', 'pet/pat/stroke/caress/comfort/calm/soothe/placate/tame X', { thing: 'You give {X} a pat.', alive: '{X} would rather you did not.' }),
  wont('follow', 'follow/chase/pursue/track TOPIC', 'To follow, say which way to go.'),
  wont('wake', 'wake/awake/awaken/rouse [X]; wake up [X]; wake X up', { alone: 'You are wide awake. This is really happening.', thing: '{X is} not asleep.' }),
  wont('buy', 'buy/purchase/rent/hire/bid/order TOPIC', 'Nothing here is for sale.'),
  wont('sell', 'sell X [to Y]', 'Nobody here is buying.'),
  wont('heal', 'heal/cure/treat/bandage/revive/resuscitate/rescue/inject X [with Y]', '{X is} in no need of a doctor.'),

  // The body
  does('jump', 'jump/hop/leap/skip/bounce [up/down]; jump/hop/leap [on/onto/off] X', { alone: 'You jump on the spot.', thing: 'You look before you leap, and then do not.' }),
  does('sit', 'sit/kneel/crouch/squat/perch [down]; sit/kneel [down] on/in/at X; sit X', 'You sit for a moment, then get up again.'),
  does('lie', 'lie/recline [down]; lie [down] on/in X; lie X', 'You lie down for a moment, then get up again.'),
  does('stand', 'stand/rise [up]; get up; dismount; stand/step/get on/onto X; get off X', { alone: 'You are on your feet.', thing: 'Standing on {X} would get you nowhere.' }),
  does('lean', 'lean on/against/over X; lean', { alone: 'You lean a little, and straighten up.', thing: 'You lean on {X} for a moment.' }),
  wont('sleep', 'sleep/nap/doze/snooze/dream; go to sleep/bed; fall asleep', 'You are far too wide awake.'),
  does('rest', 'rest/relax/repose/breathe/inhale/exhale/yawn/sigh', 'You take a slow breath, and feel the better for it.'),
  wont('hide', 'hide/sneak [X]; hide in/behind/under X', 'There is no good hiding place here.'),
  wont('swim', 'swim/dive/wade/paddle/float [DIRECTION]; swim/dive/wade in/into/across X', 'This is no place for a swim.'),
  wont('wash', 'wash/bathe/shower [X]', 'The washing can wait.'),
  wont('fly', 'fly/hover/soar/levitate/land [DIRECTION]', 'You stay firmly on the ground.'),
  wont('ride', 'ride/drive/steer/pilot/row/sail/launch [X]', { alone: 'You will have to go on foot.', thing: '{X} will not carry you anywhere.' }),
  wont('sail', 'aft/fore/port/starboard', 'You are not aboard a ship.'),
  wont('undress', 'undress/disrobe/dress/change [clothes]', 'You are dressed well enough as you are.'),
  does('stop', 'stop/halt/freeze', 'You stand quite still.'),
  does('turnAround', 'turn/spin/twirl around/round; spin/twirl', 'You turn full circle, and end as you began.'),
  wont('face', 'face/turn [to] [the] DIRECTION', 'There is no need to turn. To move, give the direction alone.'),
  wont('wander', 'wander/roam/pace [around/about]', 'You will have to choose a direction.'),
  does('blink', 'blink/squint/shiver/shudder/wriggle', 'The moment passes.'),
  does('dance', 'dance/waltz/jig [with X]', 'You dance a few steps, with more spirit than skill.'),
  does('sing', 'sing/hum/whistle/chant/yodel [TOPIC]', 'You manage most of a tune.'),
  does('laugh', 'laugh/giggle/chuckle/smile/grin/joke/wink [at X]', 'It does you good.', AT_A_DISTANCE),
  does('cry', 'cry/weep/sob/groan/moan/whimper/panic/frown', 'You allow yourself a moment, then pull yourself together.'),
  does('nod', 'nod/bow/curtsey/shrug [at/to X]', 'You do so, with some dignity.', AT_A_DISTANCE),
  does('clap', 'clap/applaud/cheer [hands]', 'The applause is thin, being all yours.'),
  does('bark', 'bark/meow/growl/hiss/squawk/purr/moo/snort/grunt/bleat/oink/squeak/squeal/chirp/honk/quack', 'It is a passable imitation.'),
  does('cough', 'cough/sneeze/burp/belch/hiccup/fart', 'Excuse you.'),
  wont('spit', 'spit/vomit/pee/drool/urinate [on/at/in X]', 'You were better brought up than that.'),
  does('curse', 'curse/swear/damn/darn/drat/bother/shit/fuck [TOPIC]', 'It relieves the feelings, if nothing else.'),
  does('diagnose', 'diagnose/health', 'You are in one piece.'),

  // The mind, and magic
  does('think', 'think/ponder/concentrate/focus/meditate/contemplate/reflect/guess/imagine/wonder/pretend [TOPIC]', 'You think hard. If it does not help, "hint" might.'),
  does('remember', 'remember/recall/memorize/memorise/learn/research [TOPIC]', 'Nothing comes to mind that you did not know already.'),
  does('pray', 'pray/worship/wish/hope/bless [TOPIC]', 'If anyone hears, they give no sign.'),
  wont('cast', 'cast/conjure/invoke/enchant/spell [TOPIC]', 'You know no spell that would work here.'),
  wont('become', 'become/be TOPIC', 'You will have to stay as you are.'),
  does('xyzzy', 'xyzzy/plugh/plover/abracadabra/shazam/alakazam', 'The old word still has a ring to it, but its magic belongs to another cave.'),
  wont('win', 'win/cheat/solve [TOPIC]', 'It will take a little more than asking. Try "hint".'),
  wont('die', 'die/surrender; give up', 'Not while there is anything left to try.'),
];
