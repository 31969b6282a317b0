// A crowded board: eight servers, twenty cards in the rig, and both score areas in use.
import { position } from "./support.js";

const BOARD = `
  corp: 'Haas-Bioroid: Precision Design', runner: 'Dewi Subrotoputri: Pedagogical Dhalang'
  corp.credits: 14, runner.credits: 19, runner.tags: 1, corp.bad_publicity: 1
  scored: ['Offworld Office', 'Project Beale' with 1 agenda counter, 'Hostile Takeover']
  stolen: ['Luminal Transubstantiation', 'Superconducting Hub', 'Above the Law']
  hq: ['Hedge Fund', 'Seamless Launch', 'Tollbooth', 'Nico Campaign', 'Send a Message']
  archives: [faceup 'Government Subsidy', 'Tithe', faceup 'Sprint']
  rd: ['Palisade', 9 * 'Hedge Fund']
  archives.ice: rezzed 'Ice Wall' with 2 advancement counters
  rd.ice: [rezzed 'Brân 1.0', 'Ansel 1.0', rezzed 'Whitespace'], rd.root: rezzed 'Manegarm Skunkworks'
  hq.ice: [rezzed 'Pharos', rezzed 'Karunā', rezzed 'Drafter']
  remote1: ['Ikawah Project' with 3 advancement counters, rezzed 'Anoetic Void']
  remote1.ice: ['Enigma', rezzed 'Funhouse', rezzed 'Gatekeeper', rezzed 'Eli 1.0']
  remote2: rezzed 'Regolith Mining License' with 9 credits, remote2.ice: rezzed 'Ping'
  remote3: rezzed 'PAD Campaign', remote4: 'Urtica Cipher' with 2 advancement counters
  remote4.ice: 'Diviner', remote5: rezzed 'Spin Doctor'
  rig: ['Cleaver', 'Unity', 'Carmen', 'Leech' with 4 virus counters, 'Conduit' with 2 virus counters,
    'Fermenter' with 3 virus counters, 'Self-modifying Code', 'Pennyshaver' with 3 credits, 'DZMZ Optimizer',
    'T400 Memory Diamond', 'Akamatsu Mem Chip', 'Docklands Pass', 'Cyberfeeder' with 1 credit,
    'Daily Casts' with 4 credits, 'Earthrise Hotel' with 2 power counters, 'Red Team' with 6 credits,
    'Smartware Distributor', 'Telework Contract' with 6 credits, 'Verbal Plasticity', 'The Turning Wheel']
  grip: ['Sure Gamble', 'Overclock', 'Jailbreak', 'Buzzsaw', 'Liberated Account', 'Tread Lightly']
  heap: ['Creative Commission', 'Dirty Laundry']`;

/** The part of a `create` message for it, in that side's turn. */
export function lateGame(side) {
  return position(
    `turn: ${side}\n${BOARD.replace(/\n {4}/g, " ")
      .replace(/\n/g, ",\n")
      .slice(2)}`,
  );
}
