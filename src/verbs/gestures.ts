// The verbs that change nothing by themselves: one row each. Lines of grammar have semicolons between them.
// Their answers are in `messages/gestures.ts`.
import type { MessageId } from '../messages/catalogue.ts';
import { carrierOf } from '../world/reach.ts';
import { emptying } from './empty.ts';
import type { Declarations, Gesture } from './gesture.ts';
import { FALLBACK, IDIOM, PREFERRED, rewrite } from './rewrites.ts';
import { ADDRESSEE, SEEN, UNTOUCHED } from './slots.ts';

/** The verbs that have such an answer in the catalogue. */
type Answering<Result extends string, Id = MessageId> = Id extends `${infer Verb}.${Result}` ? Verb : never;

const row =
  <Result extends Gesture['result']>(result: Result) =>
  (id: Answering<Result>, grammar: string, declarations?: Declarations): Gesture => ({
    id,
    grammar: grammar.split('; '),
    result,
    ...declarations,
  });
const does = row('done');
const wont = row('refused');

const AT_A_DISTANCE: Declarations = { slots: { thing: UNTOUCHED, second: UNTOUCHED } };
const AT_SOMEONE: Declarations = { isForPeople: true };
const SPOKEN_TO: Declarations = { slots: { thing: ADDRESSEE } };

// prettier-ignore
export const GESTURES: readonly Gesture[] = [
  // The senses
  does('listen', 'listen/hear/eavesdrop [X]; listen to/at X', AT_A_DISTANCE),
  does('smell', 'smell/sniff [X]'),
  does('touch', 'touch/feel/tap/poke/prod/pinch/probe/handle/sense X [with Y]; reach for X; reach X'),
  does('grope', 'grope/fumble [around/about]; feel around/about'),
  wont('taste', 'taste/lick/sample/suck X'),
  does('lookUnder', 'look/l/peek/peer/search/reach under/beneath/behind/underneath/below X', AT_A_DISTANCE),
  does('lookToward', 'look/l/peer/gaze/examine/x [to] [the] DIRECTION', { yieldsToNames: true }),
  does('compare', 'compare X to/with Y', AT_A_DISTANCE),
  does('count', 'count/measure/weigh/appraise/test X', AT_A_DISTANCE),
  wont('find', 'find/seek/locate/hunt TOPIC; look/search for TOPIC; where is/are TOPIC'),

  // Handling things
  does('move', 'move/shift/roll/slide/drag/budge/nudge X [with Y]; move/roll/slide/drag/push/pull/shove X [to] [the] DIRECTION; move/roll/slide/push/pull ~aside X; move/roll/push ~away X', {
    rewrites: [
      rewrite('push/shove X [to] [the] MANNER', 'press X MANNER', IDIOM),
      rewrite('pull X [to] [the] MANNER', 'tug X MANNER', IDIOM),
      rewrite('push/shove X [to] [the] DIRECTION', 'press X DIRECTION', PREFERRED),
      rewrite('pull X [to] [the] DIRECTION', 'tug X DIRECTION', PREFERRED),
    ],
  }),
  does('push', 'push/press/shove/click/depress X [with Y]; push/press on X; press/depress X [to] [the] DIRECTION', { alive: 'move.alive' }),
  does('pull', 'pull/tug/yank/haul/draw X [with Y]; pull/tug on/at X; tug/yank/haul/draw X [to] [the] DIRECTION'),
  does('lift', 'lift/raise/hoist/heave/tilt/tip X [with Y]; lift/raise/hoist/heave/tilt/tip X [to] [the] DIRECTION; lift up X'),
  wont('lower', 'lower X'),
  does('turn', 'turn/rotate/twist/spin/screw/unscrew/tighten/wind/crank/reel X [with Y]; turn/flip ~over X; wind ~up X; reverse/invert X; turn/rotate/twist/spin/screw/wind/crank X DIRECTION; rotate/twist/spin/screw/wind/crank X to [the] DIRECTION'),
  wont('setTo', 'set/adjust/tune/dial/turn/reset X to TOPIC; set/adjust/tune/reset X', {
    rewrites: [rewrite('turn X to [the] DIRECTION', 'turn X DIRECTION', PREFERRED)],
  }),
  does('shake', 'shake/rattle/jiggle/rock/wiggle X; shake/rattle/jiggle/rock/wiggle X [to] [the] DIRECTION'),
  does('squeeze', 'squeeze/squash/wring/pump X', { alive: 'touch.alive' }),
  does('rub', 'rub/polish/clean/wipe/scrub/dust/shine/brush/sweep/mop/scrape/groom/dry/tidy/rake/vacuum X [with/on Y]'),
  does('scratch', 'scratch/claw [X]'),
  does('wave', 'wave/brandish/swing/flourish/flash [X]; wave at/to X; wave X at Y; wave/swing X DIRECTION', {
    // In "wave wand", the wand is handled. In "wave to parrot", nothing is.
    slots: { thing: { bySight: ({ thing, second }) => !second && thing?.traits.alive === true }, second: UNTOUCHED },
  }),
  does('point', 'point/aim [at/to] X; point/aim X at/to Y; point/aim X DIRECTION', {
    // In "point wand at moth", the wand is handled. In "point at moth", nothing is.
    slots: { thing: { bySight: ({ second }) => !second }, second: UNTOUCHED },
  }),
  does('knock', 'knock/rap/bang [X]; knock/rap/bang/tap on/at X'),
  wont('ring', 'ring/toll/chime X'),
  does('blow', 'blow/puff [X]; blow on/in/into/at X'),
  wont('inflate', 'inflate/deflate X; blow ~up X'),
  wont('throw', 'throw/toss/hurl/fling/lob X [at/in/into/on/over/across/off/down Y]; throw/toss X DIRECTION'),
  wont('juggle', 'juggle [X]'),
  wont('tie', 'tie/attach/fasten/connect/join/link/hook/tape/bind/glue/plug X to/on/onto/with/in/into/around Y; fix X to/onto Y; tie/attach/fasten/connect/join/link/hook/tape/bind/glue/plug/pin/clip/weld/solder X; tie ~up X; plug ~in X'),
  wont('untie', 'untie/detach/unfasten/disconnect/unplug/unhook/loosen/free/untangle/unravel/unstrap/unclip X [from Y]'),
  wont('combine', 'combine/mix/stir/blend X [with/in/into Y]'),
  wont('cover', 'cover/wrap/block/wedge/jam X [with/in/around Y]; put X under/behind/over/against Y'),
  wont('fold', 'fold/bend/crumple/stretch/straighten X; bend X [to] [the] DIRECTION'),
  wont('peel', 'peel/skin/shave/strip X', {
    rewrites: [rewrite('strip [off] [my] clothes/clothing [off]', 'undress', FALLBACK)],
  }),
  wont('fill', 'fill/refill X [with/from/at/in Y]; load X with Y'),
  wont('charge', 'charge/recharge/reload X [with Y]'),
  wont('spread', 'spread/smear X [on/over Y]'),
  wont('dismantle', 'dismantle/disassemble X; take ~apart X'),
  wont('swap', 'swap/exchange/barter/haggle/bargain [TOPIC]'),
  wont('send', 'send/mail/post X [to Y]'),
  wont('pour', 'pour/empty/spill/drain/sprinkle/spray/squirt/splash X [in/into/on/onto/over/at/with Y]; pour/empty/dump ~out X; tip out X; unpack/unload X; unpack/unload/tip/dump X in/into/on/onto Y; pour/empty X on/onto [the] floor/ground', { expandsTo: emptying }),
  wont('water', 'water/wet/soak/dip/rinse/flush X [with/in/into Y]'),
  wont('oil', 'oil/grease/lubricate X [with Y]'),
  wont('fix', 'fix/repair/mend/sharpen/sew X [with Y]'),
  wont('make', 'make/build/create/craft/assemble/invent TOPIC'),
  wont('cook', 'cook/bake/boil/fry/roast/heat/warm/melt X [with/in/on/over Y]'),
  wont('write', 'write/type/note/record/scribble/sign/print TOPIC; write/type/draw on X'),
  wont('paint', 'paint/color/colour/sketch/stamp/mark/erase X [with Y]'),
  wont('photograph', 'photograph/film/copy X', AT_A_DISTANCE),
  wont('play', 'play [X]; play with/on X'),
  wont('dig', 'dig/excavate/shovel/burrow/tunnel [X] [with/using Y]; dig in/into/through/at/under X [with/using Y]; dig out/up/down [X] [with/using Y]; clear X [with/using Y]', {
    rewrites: [rewrite('clear X with/using Y', 'rub X with Y', PREFERRED), rewrite('clear X', 'rub X', PREFERRED)],
  }),
  wont('bury', 'bury/plant/sow X [in Y]'),
  wont('drink', 'drink/sip/quaff/gulp [X]; drink from X'),
  wont('smoke', 'smoke [X]'),
  wont('fish', 'fish [with Y]'),

  // Force
  wont('fight', 'fight/attack/kill/hit/slay/stab/strike/punch/kick/slap/smack/assail/assault/murder/beat/whip/wrestle/strangle/bash/whack/slash/thump/choke/swat/ram X [with/using Y]; swing/thrust Y at X', AT_SOMEONE),
  wont('break', 'break/smash/destroy/crush/crack/shatter/snap/wreck/tear/rip/grind/pop/hammer/stomp/puncture X [with/using Y]; break ~down X; break ~open X'),
  wont('cut', 'cut/chop/slice/saw/carve/hack/prune/snip X [with/using Y]; cut/chop ~down X', { alive: 'break.alive' }),
  wont('pry', 'pry/prise/force/lever/jimmy X [with/using Y]; pry/prise/force ~open X [with/using Y]'),
  wont('pickLock', 'pick [the] lock [with Y]'),
  wont('burn', 'burn/torch/scorch X [with/using/in Y]; set fire to X'),
  wont('shoot', 'shoot/fire/blast/zap [X] [with/at Y]; shoot/fire at X [with Y]'),
  does('dodge', 'dodge/duck/parry/defend/evade [X]', AT_A_DISTANCE),

  // Other people
  does('show', 'show/display/present X to Y; show Y X', {
    slots: {
      thing: { ...SEEN, suits: (board, thing) => carrierOf(board, thing) === board.world.player },
      second: { ...ADDRESSEE, several: true },
    },
  }),
  does('say', 'say/answer/reply/respond/speak/whisper/recite/utter/mutter/mumble/suggest/confess TOPIC [to X]', {
    ...AT_A_DISTANCE,
    rewrites: [rewrite('say hello/hi', 'greet', IDIOM)],
  }),
  wont('order', 'order/command/tell/ask/persuade X to TOPIC', {
    ...AT_A_DISTANCE,
    // The parser takes "plum, hello" for "command plum to hello".
    rewrites: [
      rewrite('command NOUN to hello/hi/hey/greetings/good [TOPIC]', 'greet NOUN', IDIOM),
      rewrite('command NOUN to give/hand/pass me [Y]', 'ask NOUN for Y', IDIOM),
      rewrite('command NOUN to tell me about [TOPIC]', 'ask NOUN about TOPIC', IDIOM),
    ],
  }),
  does('shout', 'shout/yell/scream/holler/roar/howl/shriek/bellow [TOPIC]'),
  does('call', 'call/summon/phone/telephone/dial/page [TOPIC]'),
  does('thank', 'thank/praise/compliment/congratulate X; thanks; thank you', SPOKEN_TO),
  does('apologize', 'apologize/apologise/sorry [to X]', AT_A_DISTANCE),
  does('farewell', 'goodbye/bye/farewell [X]', AT_A_DISTANCE),
  wont('insult', 'insult/mock/taunt/threaten/accuse/tease/scold/mimic/scare/frighten/challenge X', SPOKEN_TO),
  wont('distract', 'distract/lure/trick/hypnotize/hypnotise X [with Y]', SPOKEN_TO),
  wont('capture', 'capture/arrest/trap/rob X [with Y]', AT_SOMEONE),
  does('ignore', 'ignore/forget/disregard TOPIC'),
  does('complain', 'complain/grumble/whine/protest [TOPIC]'),
  wont('kiss', 'kiss/hug/embrace/cuddle/love/marry/tickle/seduce/woo X; flirt with X; propose [to X]', AT_SOMEONE),
  does('pet', 'pet/pat/stroke/caress/comfort/calm/soothe/placate/tame X'),
  wont('follow', 'follow/chase/pursue/track TOPIC'),
  wont('wake', 'wake/awake/awaken/rouse [X]; wake up [X]; wake X up'),
  wont('buy', 'buy/purchase/rent/hire/bid/order TOPIC'),
  wont('sell', 'sell X [to Y]'),
  wont('heal', 'heal/cure/treat/bandage/revive/resuscitate/rescue/inject X [with Y]'),

  // The body
  does('jump', 'jump/hop/leap/skip/bounce [up/down]; jump/hop/leap [on/onto/off] X'),
  does('sit', 'sit/kneel/crouch/squat/perch [down]; sit/kneel [down] on/in/at X; sit X'),
  does('lie', 'lie/recline [down]; lie [down] on/in X; lie X'),
  does('stand', 'stand/rise [up]; get up; dismount; stand/step/get on/onto X; get off X'),
  does('lean', 'lean on/against/over X; lean'),
  wont('sleep', 'sleep/nap/doze/snooze/dream; go to sleep/bed; fall asleep'),
  does('rest', 'rest/relax/repose/breathe/inhale/exhale/yawn/sigh'),
  wont('hide', 'hide/sneak [X]; hide in/behind/under X'),
  wont('swim', 'swim/dive/wade/paddle/float [DIRECTION]; swim/dive/wade in/into/across X'),
  wont('wash', 'wash/bathe/shower [X]'),
  wont('fly', 'fly/hover/soar/levitate/land [DIRECTION]'),
  wont('ride', 'ride/drive/steer/pilot/row/sail/launch [X]'),
  wont('sail', 'aft/fore/port/starboard'),
  wont('undress', 'undress/disrobe/dress/change [clothes]'),
  does('stop', 'stop/halt/freeze'),
  does('turnAround', 'turn/spin/twirl around/round; spin/twirl'),
  wont('face', 'face/turn [to] [the] DIRECTION'),
  wont('wander', 'wander/roam/pace [around/about]'),
  does('blink', 'blink/squint/shiver/shudder/wriggle'),
  does('dance', 'dance/waltz/jig [with X]'),
  does('sing', 'sing/hum/whistle/chant/yodel [TOPIC]'),
  does('laugh', 'laugh/giggle/chuckle/smile/grin/joke/wink [at X]', AT_A_DISTANCE),
  does('cry', 'cry/weep/sob/groan/moan/whimper/panic/frown'),
  does('nod', 'nod/bow/curtsey/shrug [at/to X]', AT_A_DISTANCE),
  does('clap', 'clap/applaud/cheer [hands]'),
  does('bark', 'bark/meow/growl/hiss/squawk/purr/moo/snort/grunt/bleat/oink/squeak/squeal/chirp/honk/quack'),
  does('cough', 'cough/sneeze/burp/belch/hiccup/fart'),
  wont('spit', 'spit/vomit/pee/drool/urinate [on/at/in X]'),
  does('curse', 'curse/swear/damn/darn/drat/bother/shit/fuck [TOPIC]'),
  does('diagnose', 'diagnose/health'),

  // The mind, and magic
  does('think', 'think/ponder/concentrate/focus/meditate/contemplate/reflect/guess/imagine/wonder/pretend [TOPIC]'),
  does('remember', 'remember/recall/memorize/memorise/learn/research [TOPIC]'),
  does('pray', 'pray/worship/wish/hope/bless [TOPIC]'),
  wont('cast', 'cast/conjure/invoke/enchant/spell [TOPIC]'),
  wont('become', 'become/be TOPIC'),
  does('xyzzy', 'xyzzy/plugh/plover/abracadabra/shazam/alakazam'),
  wont('win', 'win/cheat/solve [TOPIC]'),
  wont('die', 'die/surrender; give up'),
];
