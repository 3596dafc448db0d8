export const id = 877;
export const ids = [877];
export const modules = {

/***/ 3877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ hookOutput),
/* harmony export */   BN: () => (/* binding */ copilotFolder),
/* harmony export */   DB: () => (/* binding */ jsonReply),
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   FP: () => (/* binding */ patching),
/* harmony export */   Ft: () => (/* binding */ lastFired),
/* harmony export */   GX: () => (/* binding */ beforeCall),
/* harmony export */   HT: () => (/* binding */ from),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   L$: () => (/* binding */ answerInTime),
/* harmony export */   MT: () => (/* binding */ startTurn),
/* harmony export */   PI: () => (/* binding */ PI),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   X: () => (/* binding */ OMP),
/* harmony export */   YZ: () => (/* binding */ copilotHook),
/* harmony export */   ZE: () => (/* binding */ afterCall),
/* harmony export */   aJ: () => (/* binding */ failsClosed),
/* harmony export */   bC: () => (/* binding */ unjudged),
/* harmony export */   dV: () => (/* binding */ writing),
/* harmony export */   gP: () => (/* binding */ lacking),
/* harmony export */   hF: () => (/* binding */ reading),
/* harmony export */   nF: () => (/* binding */ cacheFolder),
/* harmony export */   sA: () => (/* binding */ answerAt),
/* harmony export */   t$: () => (/* binding */ ompFolder),
/* harmony export */   uf: () => (/* binding */ isPath),
/* harmony export */   up: () => (/* binding */ withHome),
/* harmony export */   v8: () => (/* binding */ projectOf),
/* harmony export */   x9: () => (/* binding */ notAnEvent),
/* harmony export */   xo: () => (/* binding */ briefing),
/* harmony export */   xw: () => (/* binding */ endTurn),
/* harmony export */   yX: () => (/* binding */ HARMLESS),
/* harmony export */   yk: () => (/* binding */ running)
/* harmony export */ });
/* harmony import */ var _chunk_K5HEHIFY_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9966);
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2130);
/* harmony import */ var _chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7556);
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2690);
/* harmony import */ var _chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(3357);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2188);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4081);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5352);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6760);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8161);
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(8989);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(1421);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(3136);















// src/cache.ts


var KEPT_MS = (/* unused pure expression or super */ null && (30 * 24 * 60 * 6e4));
function cacheFolder() {
  const { XDG_CACHE_HOME: shared, HOME: home } = process.env;
  const folder = shared || `${home}/.cache`;
  return folder.startsWith("/") ? `${folder}/taskfence` : void 0;
}

// src/hosts/copilot.ts



// src/hosts/actions.ts



// src/shell/patch.ts
var HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):/;
function readPatch(patch) {
  const edits = [];
  let isUpdating = false;
  let justOpened;
  for (const raw of patch.split("\n")) {
    const source = justOpened;
    justOpened = void 0;
    if (isUpdating && raw.startsWith(" ")) continue;
    const line = raw.replace(/^[\s\u0085]+/, "");
    if (line.startsWith("*** End")) isUpdating = false;
    const [header = "", kind] = HEADER.exec(line) ?? [];
    const path = line.slice(header.length).trim();
    if (kind === void 0 || path === "" || kind === "Move to" && path === source?.path) continue;
    const edit = { path, effect: kind === "Delete File" ? "delete" : "write" };
    edits.push(edit);
    if (kind !== "Move to") isUpdating = kind === "Update File";
    else if (source) source.effect = "delete";
    if (kind === "Update File") justOpened = edit;
  }
  return netEdits(edits);
}
function netEdits(edits) {
  const lastWrite = /* @__PURE__ */ new Map();
  const lastDelete = /* @__PURE__ */ new Map();
  for (const [at, { path, effect }] of edits.entries()) (effect === "write" ? lastWrite : lastDelete).set(path, at);
  return edits.filter(({ path }, at) => {
    const written = lastWrite.get(path) ?? -1;
    return at === written || at > written && at === lastDelete.get(path);
  });
}

// src/hosts/actions.ts
var HARMLESS = { kind: "harmless" };
var UNKNOWN = { kind: "unknown" };
var lacking = (what) => ({ kind: "malformed", problem: `it has no ${what}` });
var isPath = (value) => typeof value === "string" && value !== "" && !value.includes("\0");
var isAmong = (names, name) => names.split(/\s+/).includes(name);
function from(cwd) {
  return (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(cwd, path);
}
var withHome = (path) => path.replace(/^~(?=\/|$)/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_15__.homedir)());
function reading(path, locate2) {
  return { kind: "read", path: isPath(path) ? locate2(path) : void 0 };
}
function running(command) {
  return typeof command === "string" ? { kind: "shell", line: command } : lacking("command");
}
function writing(path, locate2, change = {}) {
  if (!isPath(path)) return lacking("path");
  return { kind: "edit", files: [{ path: locate2(path), effect: "write" }], result: resultOf(change) };
}
function editing(edits, locate2) {
  if (edits.length === 0 || !edits.every(({ path }) => isPath(path))) return lacking("file that can be made out");
  return { kind: "edit", files: netEdits(edits.map(({ path, effect }) => ({ path: locate2(path), effect }))) };
}
function patching(patch, locate2) {
  return typeof patch === "string" ? editing(readPatch(patch), locate2) : lacking("patch");
}
function resultOf({ content, old, fresh, everywhere }) {
  if (typeof content === "string") return () => content;
  if (typeof old !== "string" || typeof fresh !== "string") return void 0;
  return (before) => everywhere === true ? before.replaceAll(old, () => fresh) : before.replace(old, () => fresh);
}

// src/fence/briefing.ts
var MOST_LISTED = 20;
function briefing(project) {
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openTask */ .aS)(project);
  if (!task) return {};
  const terms = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task);
  if ((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .modeOf */ .VV)((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(project), terms) === "observe") return {};
  const lines2 = [
    `Taskfence: this branch's task is ${task.state}. Work inside it.`,
    ...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_4__/* .describeTerms */ .XW)(terms, MOST_LISTED)
  ];
  return { tellAgent: lines2.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .visible */ .RK).join("\n") };
}

// src/fence/objections.ts



// src/shell/line.ts


// src/shell/reading.ts
function refuse(reading2, why) {
  reading2.commands.push({ program: "?", standing: "unapproved", why });
  reading2.readOnly = false;
}
function quietly(reading2, read) {
  const listed = reading2.commands.length;
  const result = read();
  reading2.commands.length = listed;
  return result;
}
function spend(reading2, work) {
  reading2.budget -= work;
  if (reading2.budget < 0) throw new RangeError("The line is too much work.");
}
function quote(text2) {
  return `\`${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .visible */ .RK)(text2.length > 80 ? `${text2.slice(0, 77)}...` : text2)}\``;
}

// src/shell/syntax.ts


// src/shell/value.ts
var WILDCARD = /[*?[]/;
function literal(text2) {
  return { text: text2, kind: "literal", lead: text2, count: "one" };
}
function glob(text2) {
  return { text: text2, kind: "glob", lead: text2.split(WILDCARD, 1)[0] ?? "", count: "alike" };
}
function dynamic(text2, count = "one", lead = "") {
  return { text: text2, kind: "dynamic", lead, count };
}
var NUMBER = { text: "1", kind: "numbered", lead: "", count: "one" };
function isPlain(value) {
  return value.kind === "literal" || value.kind === "numbered";
}
function isNumber(value) {
  return value.shape === "digits" || isPlain(value) && /^-?\d*$/.test(value.text);
}
function mayHideOption(value) {
  if (isPlain(value) || value.shape !== void 0) return false;
  return value.count === "any" || value.lead === "" || value.lead.startsWith("-");
}
function texts(values) {
  return values.map((value) => value.text);
}
function after(value, length) {
  return { ...value, text: value.text.slice(length), lead: value.lead.slice(length) };
}
function unquoted(value) {
  if (value.shape !== void 0) return { ...value, count: "alike" };
  if (!isPlain(value) || /^$|[\s\\(]/.test(value.text)) return dynamic(value.text, "any");
  if (!WILDCARD.test(value.text)) return value;
  return value.kind === "literal" ? glob(value.text) : dynamic(value.text, "any");
}
function joined(all) {
  const pieces = all.filter((piece) => piece.kind !== "literal" || piece.text !== "");
  const [first, second] = pieces;
  if (first === void 0 || second === void 0) return first ?? literal("");
  const text2 = texts(pieces).join("");
  const open = pieces.findIndex((piece) => piece.kind !== "literal");
  if (open < 0) return { ...literal(text2), expanded: pieces.some((piece) => piece.expanded) };
  const lead = pieces.reduce((known, piece, at) => at <= open ? known + piece.lead : known, "");
  if (pieces.every(isPlain)) return { text: text2, kind: "numbered", lead, count: "one" };
  const fitsPattern = ({ kind, count, text: part }) => kind === "glob" ? count === "alike" : kind === "literal" && !WILDCARD.test(part);
  if (pieces.every(fitsPattern)) return glob(text2);
  if (pieces.some((piece) => piece.count === "any")) return dynamic(text2, "any");
  const word = dynamic(text2, pieces.some((piece) => piece.count === "alike") ? "alike" : "one", lead);
  const range2 = first.shape !== void 0 && second.kind === "literal" && second.text.startsWith(".");
  return range2 && pieces.length === 2 ? { ...word, shape: "id" } : word;
}
function either(one, other) {
  const same = ["text", "kind", "lead", "count", "shape"].every((key) => one[key] === other[key]);
  if (same) return one;
  if (!isNumber(one) || !isNumber(other)) return dynamic("$unknown");
  return [one, other].every((value) => isPlain(value) && value.text !== "") ? NUMBER : { ...dynamic("$number"), shape: "digits" };
}

// src/shell/options.ts
function readArguments(args, grammar) {
  const result = { options: [], operands: [] };
  let ended = false;
  let waiting;
  for (const word of args) {
    const known = isPlain(word) ? word.text : word.lead;
    if (waiting !== void 0) {
      if (word.count !== "one" && (word.kind !== "glob" || mayHideOption(word))) result.doubt ??= doubtAbout(word);
      waiting.value = word;
      waiting = void 0;
    } else if (ended) result.operands.push(word);
    else if (known === "--" && isPlain(word)) ended = true;
    else if (/^-./s.test(known)) {
      const { options, open, complete: complete2 } = (known.startsWith("--") ? longOption : shortOptions)(word, known, grammar);
      if (!complete2) result.doubt ??= doubtAbout(word);
      for (const option of options) result.options.push(option);
      if (open) waiting = options.at(-1);
    } else {
      if (mayHideOption(word) && !(grammar.trustsGlobs && word.kind === "glob")) result.doubt ??= doubtAbout(word);
      result.operands.push(word);
      ended = grammar.ordered ?? false;
    }
  }
  return result;
}
function named({ options }, names) {
  const wanted = names.split(" ");
  const fits = (given, name) => given === name || /^--./.test(given) && name.startsWith(given);
  return options.filter((option) => wanted.some((name) => fits(option.name, name)));
}
function has(found, names) {
  return named(found, names).length > 0;
}
function beyond(found, short, long = "") {
  const names = long.split(" ");
  const odd = found.options.find(
    ({ name }) => name.startsWith("--") ? !names.includes(name.slice(2)) : !short.includes(name.slice(1))
  );
  return odd === void 0 ? found.doubt : `the effect of ${quote(odd.name)} is not known`;
}
function doubtAbout(word) {
  const remedy = word.kind === "glob" ? "start it with ./" : "write it out, or quote it and put -- before it";
  return `${quote(word.text)} could become an option; ${remedy}`;
}
function longOption(word, known, { long = "", abbreviates }) {
  const equals = known.indexOf("=");
  if (equals >= 0) {
    return { options: [{ name: known.slice(0, equals), value: after(word, equals + 1) }], open: false, complete: true };
  }
  const name = known.slice(2);
  const open = long.split(" ").some((full) => abbreviates ? full.startsWith(name) : full === name);
  return { options: [{ name: known }], open, complete: isPlain(word) };
}
function shortOptions(word, known, { valued = "", attached = "" }) {
  const options = [];
  for (let at = 1; at < known.length; at++) {
    const letter = known.charAt(at);
    const option = { name: `-${letter}` };
    options.push(option);
    if (!valued.includes(letter) && !attached.includes(letter)) continue;
    const last = isPlain(word) && at === known.length - 1;
    option.value = last ? literal("") : after(word, at + 1);
    return { options, open: last && valued.includes(letter), complete: true };
  }
  return { options, open: false, complete: isPlain(word) };
}

// src/shell/programs/nature.ts
var READ_ONLY = { kind: "read-only" };
var OTHER = { kind: "other" };
function readOnlyUnless(why) {
  return why === void 0 ? READ_ONLY : { kind: "other", why };
}
function fileCommand({ writes, why }) {
  return why === void 0 ? { kind: "file", writes } : { kind: "other", why, writes };
}
function forbidden(args, found, names) {
  const spelled = args.flatMap(({ lead }) => /^--\w{3}/.test(lead) ? [{ name: lead.replace(/=.*/s, "") }] : []);
  const [option] = named({ options: [...found.options, ...spelled] }, names);
  return option === void 0 ? found.doubt : `${quote(option.name)} can write a file or run a program`;
}
function readerWithout(names, grammar = {}) {
  return (args) => readOnlyUnless(forbidden(args, readArguments(args, grammar), names));
}
function each(names, entry) {
  return names.split(" ").map((name) => [name, entry]);
}

// src/shell/scope.ts

var LIKELIHOOD = { never: 0, unlikely: 1, surely: 2 };
function unchanged(scope) {
  return { succeeded: scope, failed: scope };
}
function afterwards({ succeeded, failed }) {
  return merge(succeeded, failed);
}
function entered(scope) {
  return scope.reached === "unlikely" ? { ...scope, reached: "surely" } : scope;
}
function merge(one, other) {
  if (one === other) return one;
  const likelier = LIKELIHOOD[one.reached] >= LIKELIHOOD[other.reached] ? one : other;
  const torn = one.reached === other.reached && one.cwd !== other.cwd;
  return { cwd: torn ? void 0 : likelier.cwd, variables: common(one, other), reached: likelier.reached };
}
function mergeOutcomes(one, other) {
  return { succeeded: merge(one.succeeded, other.succeeded), failed: merge(one.failed, other.failed) };
}
function sameScope(one, other) {
  const { variables } = other;
  if (one.cwd !== other.cwd || one.variables.size !== variables.size) return false;
  return [...one.variables].every(([name, value]) => JSON.stringify(value) === JSON.stringify(variables.get(name)));
}
function assign(scope, name, value) {
  return { ...scope, variables: new Map(scope.variables).set(name, value) };
}
function absolute(path, cwd) {
  return cwd === void 0 && !path.startsWith("/") ? void 0 : node_path__WEBPACK_IMPORTED_MODULE_14__.posix.resolve(cwd ?? "/", path);
}
function common(one, other) {
  if (one.variables === other.variables) return one.variables;
  const variables = /* @__PURE__ */ new Map();
  for (const [name, value] of one.variables) {
    const rival = other.variables.get(name);
    if (rival !== void 0) variables.set(name, either(value, rival));
  }
  return variables;
}

// src/shell/variables.ts
var HARMLESS2 = new RegExp(
  "^(CI|NO_COLOR|FORCE_COLOR|CLICOLOR(_FORCE)?|COLORTERM|TERM|COLUMNS|LINES|LANG|LANGUAGE|LC_[A-Z]+|TZ|DEBUG|VERBOSE|LOG_LEVEL|NODE_ENV|NODE_NO_WARNINGS|RUST_BACKTRACE|RUST_LOG|CARGO_TERM_COLOR|PYTHON(UNBUFFERED|DONTWRITEBYTECODE|HASHSEED|UTF8))$"
);
var SPECIAL = new RegExp(
  "^(_|IFS|HOME|ENV|PS\\d|PROMPT.*|(OLD)?PWD|SHELL(OPTS)?|S?RANDOM|SECONDS|LINENO|OPTIND|E?UID|PPID|GROUPS|FUNCNAME|DIRSTACK|PIPESTATUS|MAILCHECK|TMPDIR|EDITOR|VISUAL|POSIXLY_CORRECT|(READ)?NULLCMD|ZDOTDIR|HUSKY|SKIP|(CD|F|MAN|GO|CLASS)?PATH|.*(PAGER|IGNORE|_OPTIONS|_OPTS|FLAGS|_HOME|_PROXY|_proxy)|(BASH|HIST|EPOCH|GIT_|GH_|SSH_|LD_|DYLD_|NODE_|NPM_|npm_|YARN_|PYTHON|PERL|RUBY|CARGO_|RIPGREP_|XDG_|TASKFENCE_).*)$"
);
function isHarmlessEnvironment(name, value) {
  const off = value.kind === "literal" && /^(cat)?$/.test(value.text);
  return HARMLESS2.test(name) || off && /^(GIT_|GH_)?PAGER$/.test(name);
}
function isOrdinaryVariable(name) {
  return /^[A-Za-z_]\w*$/.test(name) && (HARMLESS2.test(name) || !SPECIAL.test(name));
}

// src/shell/builtins.ts
function runBuiltin([program2, ...args], scope, reading2) {
  const same = (nature) => ({ nature, outcome: unchanged(scope) });
  switch (program2?.kind === "literal" ? program2.text : "") {
    case "cd":
      return moveTo(
        destination(args.length === 0 ? [scope.variables.get("HOME") ?? dynamic("~")] : args, scope),
        scope
      );
    case "pushd":
      return moveTo(
        args.length === 1 && !/^[-+]/.test(args[0]?.text ?? "") ? destination(args, scope) : void 0,
        scope
      );
    case "popd":
      return moveTo(void 0, scope);
    case "exit":
      return { nature: READ_ONLY, outcome: unchanged({ ...scope, reached: "never" }) };
    case "break":
    case "continue":
      reading2.jumps.push(scope);
      return same(READ_ONLY);
    case "wait":
      return same(args.length === 0 ? READ_ONLY : OTHER);
    case "set": {
      const safe = /^( [-+][euxv]*(o (pipefail|errexit|nounset|xtrace)|[euxv]))*$/;
      return same(safe.test(args.map(({ text: text2 }) => ` ${text2}`).join("")) ? READ_ONLY : OTHER);
    }
    case "export":
      return exportVariables(args, scope);
    case "read":
      return readVariables(args, scope);
    default:
      return void 0;
  }
}
function changesWhatRuns(name) {
  return `setting ${quote(name)} could change what a command does`;
}
function environmentProblem(words) {
  const harmful = words.find((word) => {
    const [name, value] = splitAssignment(word);
    return word.count !== "one" || !isHarmlessEnvironment(name, value);
  });
  return harmful && changesWhatRuns(harmful.text.replace(/=.*/s, ""));
}
function splitAssignment(word) {
  const name = /^(\w+)=/.exec(word.lead)?.[1] ?? "";
  return [name, after(word, name.length + 1)];
}
function destination(args, scope) {
  const found = readArguments(args, { ordered: true, trustsGlobs: true });
  const [folder, ...more] = found.operands;
  if (folder === void 0 || more.length > 0 || folder.text === "-" || beyond(found, "LP") !== void 0)
    return void 0;
  const known = folder.kind === "literal" || folder.kind === "glob" && !/[*?]/.test(folder.text);
  return known ? absolute(folder.text, scope.cwd) : void 0;
}
function moveTo(cwd, scope) {
  const failed = scope.reached === "never" ? scope : { ...scope, reached: "unlikely" };
  return { nature: READ_ONLY, outcome: { succeeded: { ...scope, cwd }, failed } };
}
function exportVariables(args, scope) {
  const next = args.reduce((state, word) => assign(state, ...splitAssignment(word)), scope);
  return { nature: readOnlyUnless(environmentProblem(args)), outcome: unchanged(next) };
}
function readVariables(args, scope) {
  const found = readArguments(args, { valued: "adnNptu", ordered: true });
  const words = [...found.operands, ...named(found, "-a").flatMap(({ value }) => value ?? [])];
  const names = [...texts(words), "REPLY"];
  const special = names.find((name) => name !== "_" && !isOrdinaryVariable(name));
  const next = names.reduce((state, name) => assign(state, name, dynamic(`$${name}`)), scope);
  const why = special === void 0 ? beyond(found, "adnNprstu") : changesWhatRuns(special);
  return { nature: readOnlyUnless(why), outcome: unchanged(next) };
}

// src/shell/hidden.ts
function lookInside(argv, input, line) {
  const words = texts(argv);
  const readsScript = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .isShell */ .H7)(words) || /^(source|\.)$/.test(words[0] ?? "");
  const script = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .inlineScript */ .X6)(words) ?? (readsScript ? input?.text : void 0);
  const values = new Map(argv.map((word) => [word.text, word]));
  const commands = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .wrappedCommands */ .G6)(words).map(
    (command) => command.map((text2) => (text2.includes("{}") ? void 0 : values.get(text2)) ?? dynamic(text2, "any"))
  );
  const handsOn = commands.length > 0 || script !== void 0 && (readsScript || words[0] === "eval");
  const code = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .isInterpreter */ .Xz)(words) && input !== void 0 ? [input.text] : [];
  return {
    authority: !handsOn && (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .runsAuthority */ .S2)([...words, ...code]) || mayBeTaskfence(argv, line),
    scripts: script === void 0 ? [] : [script],
    commands,
    elsewhere: words.some((word) => /^(-[CD]|--chdir(=.*)?|-(exec|ok)dir)$/.test(word))
  };
}
function mayBeTaskfence(argv, line) {
  const [program2, ...args] = argv;
  if (program2 === void 0 || program2.kind === "literal") return false;
  if ((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .runsAuthority */ .S2)([...program2.text.split(/\s+/), ...texts(args)])) return true;
  return /taskf|dist\/cli/i.test(line) && args.some(({ text: text2 }) => (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .isAuthorityName */ .$p)(text2));
}

// src/shell/targets.ts
var UNKNOWN_FOLDER = "the working folder is not known there; start with cd to an absolute path, then &&";
function isSink(value) {
  if (value.kind !== "literal") return value.text === "/dev/fd/$pipe" && value.lead === "/dev/fd/";
  return /^\/dev\/(null|stdout|stderr|tty|fd\/[12])$/.test(value.text);
}
function locate(value, cwd) {
  const glob2 = value.kind === "glob";
  const literalFolder = glob2 && !value.text.startsWith("/") && WILDCARD.test(cwd ?? "");
  if (value.kind !== "literal" && !glob2 || value.text === "" || literalFolder) {
    return `it is not known beforehand which file ${quote(value.text)} names; write the path out`;
  }
  const path = absolute(value.text, cwd);
  return path === void 0 ? UNKNOWN_FOLDER : { path, glob: glob2 };
}
function targets(values, cwd, effect, recursive = false) {
  const places = values.map((value) => locate(value, cwd));
  return {
    writes: places.flatMap((place) => typeof place === "string" ? [] : [{ ...place, effect, recursive }]),
    why: places.find((place) => typeof place === "string")
  };
}
function combined(all) {
  return { writes: all.flatMap(({ writes }) => writes), why: all.find(({ why }) => why !== void 0)?.why };
}

// src/shell/programs/files.ts

var RECURSIVE = "-r -R --recursive";
var INTO = { valued: "t", long: "target-directory" };
var FILE_COMMANDS = [
  program(
    "rm",
    { short: "dfiIrRv", names: "dir force recursive verbose" },
    (found, { cwd }) => targets(found.operands, cwd, "delete", has(found, RECURSIVE))
  ),
  program("unlink", { short: "", names: "" }, ({ operands }, { cwd }) => targets(operands, cwd, "delete")),
  program(
    "rmdir",
    { short: "v", names: "verbose ignore-fail-on-non-empty" },
    ({ operands }, { cwd }) => targets(operands, cwd, "delete")
  ),
  program(
    "mkdir",
    { short: "mpv", names: "mode parents verbose", valued: "m", long: "mode" },
    ({ operands }, { cwd }) => targets(operands, cwd, "mkdir")
  ),
  program(
    "touch",
    { short: "acdmrt", names: "date no-create reference", valued: "drt", long: "date reference" },
    ({ operands }, { cwd }) => targets(operands, cwd, "write")
  ),
  program(
    "truncate",
    { short: "cs", names: "no-create size", valued: "s", long: "size" },
    ({ operands }, { cwd }) => targets(operands, cwd, "write")
  ),
  program(
    "cp",
    { ...INTO, short: "afinprRtuv", names: "archive force no-clobber recursive target-directory verbose" },
    (found, place) => transfer(found, place, has(found, `${RECURSIVE} -a --archive`) ? "copy-all" : "copy")
  ),
  program(
    "mv",
    { ...INTO, short: "fintuv", names: "force no-clobber target-directory verbose" },
    (found, place) => transfer(found, place, "move")
  ),
  program("ln", { short: "fnsv", names: "force no-dereference symbolic verbose" }, link),
  ["chmod", chmod],
  ["tee", tee]
];
function transfer(found, place, how) {
  const folder = named(found, "-t --target-directory").at(-1)?.value;
  const sources = folder === void 0 ? found.operands.slice(0, -1) : found.operands;
  const last = folder ?? found.operands.at(-1);
  if (last === void 0 || sources.length === 0) return { writes: [], why: "it needs a source and a destination" };
  const to = locate(
    last.kind === "glob" && !/^[^*?]*$/.test(last.text) ? { ...last, kind: "dynamic" } : last,
    place.cwd
  );
  const copies = sources.map((source) => {
    const from2 = locate(source, place.cwd);
    if (typeof to === "string") return { writes: [], why: to };
    if (typeof from2 === "string") return { writes: [], why: from2 };
    const contents = /(^|\/)\.\.?\/*$/.test(source.text);
    const write = {
      path: place.made(to.path) && !contents ? node_path__WEBPACK_IMPORTED_MODULE_14__.posix.join(to.path, node_path__WEBPACK_IMPORTED_MODULE_14__.posix.basename(from2.path)) : to.path,
      effect: "write",
      recursive: how !== "copy",
      glob: to.glob,
      from: contents ? `${from2.path}/.` : from2.path
    };
    return { writes: [write] };
  });
  return combined(how === "move" ? [targets(sources, place.cwd, "delete", true), ...copies] : copies);
}
function program(name, known, effect) {
  return [
    name,
    (args, place) => {
      const found = readArguments(args, { ...known, trustsGlobs: true });
      const { writes, why } = effect(found, place);
      return fileCommand({ writes, why: why ?? beyond(found, known.short, known.names) });
    }
  ];
}
function link(found, place) {
  const [source, name = literal("./"), ...more] = found.operands;
  if (source?.kind !== "literal" || name.kind !== "literal" || more.length > 0) {
    return { writes: [], why: "ln is followed only with one target and one name, both written out" };
  }
  const at = locate(name, place.cwd);
  if (typeof at === "string") return { writes: [], why: at };
  const inFolder = /(^|\/)\.{0,2}$/.test(name.text) || place.made(at.path);
  const path = inFolder ? node_path__WEBPACK_IMPORTED_MODULE_14__.posix.join(at.path, node_path__WEBPACK_IMPORTED_MODULE_14__.posix.basename(source.text)) : at.path;
  const to = locate(source, has(found, "-s --symbolic") ? node_path__WEBPACK_IMPORTED_MODULE_14__.posix.dirname(path) : place.cwd);
  if (typeof to === "string") return { writes: [], why: to };
  return { writes: [{ path, effect: "write", recursive: false, glob: false, link: to.path }] };
}
function chmod(args, { cwd }) {
  const words = args.map(
    (word) => word.kind === "literal" && /^-[rwxXst]+$/.test(word.text) ? literal("mode") : word
  );
  const found = readArguments(words, { trustsGlobs: true });
  const { writes, why } = targets(found.operands.slice(1), cwd, "write", has(found, "-R --recursive"));
  const mode = found.operands[0]?.kind === "literal" ? void 0 : "the mode must be written out";
  return fileCommand({ writes, why: why ?? mode ?? beyond(found, "cfRv", "changes recursive verbose") });
}
function tee(args, { cwd }) {
  const found = readArguments(args, { trustsGlobs: true });
  const files = found.operands.filter((word) => !isSink(word));
  const { writes, why = beyond(found, "aip", "append ignore-interrupts") } = targets(files, cwd, "write");
  return files.length === 0 && why === void 0 ? READ_ONLY : fileCommand({ writes, why });
}

// src/shell/programs/git.ts
var GLOBAL = { valued: "Cc", long: "git-dir work-tree namespace config-env attr-source", ordered: true };
var HARMLESS3 = "no-pager no-optional-locks literal-pathspecs no-replace-objects version";
var history = readerWithout("--output --ext-diff", {
  valued: "SGL",
  long: "author committer grep since until after before"
});
var FILTERS = "contains no-contains merged no-merged points-at";
var LISTING = `${FILTERS} list sort format color no-color column no-column ignore-case`;
var COMMANDS = new Map([
  ...each(
    "status rev-parse ls-files ls-tree cat-file merge-base check-ignore check-attr check-ref-format describe name-rev show-ref show-branch for-each-ref count-objects cherry var version",
    () => READ_ONLY
  ),
  ...each(
    "diff log show blame annotate shortlog rev-list whatchanged diff-tree diff-index diff-files range-diff",
    history
  ),
  [
    "grep",
    readerWithout("-O --open-files-in-pager", {
      valued: "ABCefm",
      long: "max-depth max-count threads context after-context before-context"
    })
  ],
  ["branch", listing("ailqrv", `${LISTING} all remotes verbose show-current abbrev no-abbrev`)],
  ["tag", listing("iln0123456789", LISTING)],
  ["stash", verbs(/^(list|show)$/, history)],
  [
    "reflog",
    (args, place) => (/^(-|$)/.test(args[0]?.text ?? "") && args.every(isOptionOrCount) ? history : verbs(/^(show|HEAD)$/, history))(
      args,
      place
    )
  ],
  ["worktree", verbs(/^list$/, () => READ_ONLY)],
  ["submodule", verbs(/^status$/, () => READ_ONLY)],
  [
    "remote",
    (args, place) => args.every(({ text: text2 }) => /^(-v|--verbose)$/.test(text2)) ? READ_ONLY : verbs(/^get-url$/, () => READ_ONLY)(args, place)
  ],
  ["symbolic-ref", (args) => lookup(readArguments(args, {}), "q", "quiet short")],
  ["config", config],
  ["rm", remove],
  ["mv", move]
]);
function gitCall([program2, ...rest], cwd) {
  if (program2 === void 0 || !/(^|\/)git$/.test(program2.text)) return void 0;
  const found = readArguments(rest, GLOBAL);
  const [command = literal("version"), ...args] = found.operands;
  let folder = cwd;
  for (const { name, value } of found.options) {
    if (name === "-C") folder = value?.kind === "literal" ? absolute(value.text, folder) : void 0;
  }
  const why = has(found, "-c --config-env") ? "git -c can make git run any program" : beyond(found, "CP", HARMLESS3);
  const unknown = command.kind === "literal" ? void 0 : `${quote(command.text)} is not known beforehand`;
  return { command: command.text, args, cwd: folder, why: why ?? unknown };
}
function git(args, place) {
  const call = gitCall([literal("git"), ...args], place.cwd);
  if (call === void 0 || call.why !== void 0) return { kind: "other", why: call?.why };
  return COMMANDS.get(call.command)?.(call.args, { ...place, cwd: call.cwd }) ?? OTHER;
}
function isOptionOrCount({ text: text2 }) {
  return /^(-|\d+$)/.test(text2);
}
function verbs(allowed, program2) {
  return ([verb, ...args], place) => verb?.kind === "literal" && allowed.test(verb.text) ? program2(args, place) : OTHER;
}
function listing(short, long) {
  return (args) => {
    const found = readArguments(args, { long: "sort format" });
    const lists = has(found, `-l --list ${FILTERS.replace(/\S+/g, "--$&")}`) || found.operands.length === 0;
    if (found.doubt !== void 0) return readOnlyUnless(found.doubt);
    return lists && beyond(found, short, long) === void 0 ? READ_ONLY : OTHER;
  };
}
function lookup(found, short, long) {
  const single = found.operands.length === 1 && found.operands[0]?.count === "one";
  return single && beyond(found, short, long) === void 0 ? READ_ONLY : OTHER;
}
function config(args) {
  const verb = args[0]?.kind === "literal" && /^(get|list)$/.test(args[0].text);
  const found = readArguments(args.slice(verb ? 1 : 0), { valued: "f", long: "file type default", ordered: true });
  const long = "global local system worktree file type default bool int path null name-only show-origin show-scope includes";
  const reads = "list get get-all get-regexp";
  if (verb || has(found, `-l ${reads.replace(/\S+/g, "--$&")}`)) {
    return beyond(found, "flz", `${long} ${reads} all regexp`) === void 0 ? READ_ONLY : OTHER;
  }
  return found.operands[0]?.lead.includes(".") ? lookup(found, "fz", long) : OTHER;
}
function remove(args, { cwd }) {
  const found = readArguments(args, { trustsGlobs: true });
  const pathspec = found.operands.find((word) => word.kind === "literal" && /^:|[*?\\]/.test(word.text));
  const files = found.operands.filter((word) => word !== pathspec);
  const { writes, why } = targets(files, cwd, "delete", has(found, "-r"));
  const pattern = pathspec && `git would expand ${quote(pathspec.text)} itself; name the files`;
  return fileCommand({ writes, why: why ?? pattern ?? beyond(found, "fqr", "cached force ignore-unmatch quiet") });
}
function move(args, place) {
  const found = readArguments(args, { trustsGlobs: true });
  const { writes, why } = transfer(found, place, "move");
  return fileCommand({ writes, why: why ?? beyond(found, "fkv", "force verbose") });
}

// src/shell/programs/apply-patch.ts
var applyPatch = (args, { cwd, input }) => {
  const [patch = input, ...rest] = args;
  if (patch?.kind !== "literal" || rest.length > 0) {
    return { kind: "other", why: "the patch is not known beforehand; give it in a here-document, as in <<'EOF'" };
  }
  return fileCommand(combined(readPatch(patch.text).map(({ path, effect }) => targets([literal(path)], cwd, effect))));
};

// src/shell/programs/awk.ts
var STRING = /"(?:\\.|[^"\\\n])*"/y;
var REGEX = /\/(?:\\.|\[\^?\]?(?:\[:\w+:\]|\\[^\]\n]|[^\]/\\\n[])*\]|[^/\\\n[])*\//y;
var TOKEN = /#[^\n]*|[A-Za-z_]\w*|[\d.]+|\|\||\+\+|--|[^]/y;
function awk(args) {
  const found = readArguments(args, { valued: "Fv", ordered: true });
  const [program2] = found.operands;
  const why = beyond(found, "Fv");
  if (why !== void 0 || program2 === void 0) return readOnlyUnless(why);
  const shown2 = `the awk program ${quote(program2.text)}`;
  if (!isPlain(program2)) return readOnlyUnless(`${shown2} is not known beforehand; pass values with -v`);
  return readOnlyUnless(onlyPrints(program2.text) ? void 0 : `${shown2} may write a file or run a command`);
}
function onlyPrints(program2) {
  let previous = "";
  let depth = 0;
  let printingAt;
  for (let at = 0; at < program2.length; ) {
    const slash = program2[at] === "/";
    if (slash && /^(\+\+|--|length|getline|in|case|\$)$/.test(previous)) return false;
    if (slash && previous === ")" && /\b(if|while|for)\b/.test(program2)) return isBland(program2);
    const divides = /^[\w.")\]]|^\/./.test(previous) && !/^(print|printf|return|exit|else|do)$/.test(previous);
    const pattern = program2[at] === '"' ? STRING : slash && !divides ? REGEX : TOKEN;
    pattern.lastIndex = at;
    const token = pattern.exec(program2)?.[0];
    if (token === void 0 || /^(\w*system|[|@\\])$/.test(token)) return false;
    at += token.length;
    if (/^[ \t\r#]/.test(token)) continue;
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (/^\w*printf?$/.test(token)) printingAt = Math.max(printingAt ?? 0, depth);
    else if (token === ";" || token === "}") printingAt = void 0;
    else if (token === ">" && printingAt !== void 0 && depth <= printingAt) return false;
    previous = token;
  }
  return true;
}
function isBland(program2) {
  const printed = program2.includes("print") ? program2.slice(program2.indexOf("print")) : "";
  return !/system|[|@]|\\\n/.test(program2.replaceAll("||", "")) && !printed.includes(">");
}

// src/shell/programs/find.ts
var VALUED = new RegExp(
  "^-(i?(l?name|path|wholename|regex)|x?type|(max|min)depth|[acmB](min|time|newer)|newer([aBcm][aBcmt])?|size|perm|user|group|[ug]id|links|inum|samefile|fstype|regextype|used|printf)$"
);
var BARE = new RegExp(
  "^-([HLPEaosx]|and|or|not|print0?|ls|prune|quit|empty|depth|true|false|readable|writable|executable|follow|mount|xdev|daystart|no(user|group|leaf|warn)|-version)$"
);
function find(args) {
  const commands = [];
  let elsewhere = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at];
    if (word === void 0) break;
    if (mayHideOption(word)) return readOnlyUnless(doubt(word));
    if (!word.lead.startsWith("-") || BARE.test(word.text)) continue;
    if (VALUED.test(word.text)) {
      const value = args[++at];
      if (value !== void 0 && value.count !== "one") return readOnlyUnless(`${quote(value.text)} needs quotes`);
    } else if (word.text === "-exec" || word.text === "-execdir") {
      const start = at + 1;
      const end = args.findIndex(
        ({ text: text2 }, index) => index > start && (text2 === ";" || text2 === "+" && args[index - 1]?.text === "{}")
      );
      if (end < 0) return readOnlyUnless(`${word.text} is not closed with \\; or {} +`);
      const command = args.slice(start, end);
      const open = command.find((part) => !isPlain(part) && (part.count === "any" || /^[;+{]?$/.test(part.lead)));
      if (open !== void 0) return readOnlyUnless(doubt(open));
      commands.push(command.map((part) => withFoundPath(part, args[end]?.text === "+")));
      elsewhere ||= word.text === "-execdir";
      at = end;
    } else return readOnlyUnless(`${quote(word.text)} may change files`);
  }
  return commands.length === 0 ? READ_ONLY : { kind: "runs", commands, reads: true, elsewhere };
}
function withFoundPath(word, several) {
  const hole = word.text.indexOf("{}");
  if (hole < 0) return word;
  return dynamic(word.text, several ? "alike" : word.count, word.lead.slice(0, hole) || "./");
}
function doubt(word) {
  return word.kind === "glob" ? doubtAbout(word) : `${quote(word.text)} could become an action of find; write it out`;
}

// src/shell/programs/readers.ts
var ALWAYS = ": arch basename cat cksum cmp column comm cut df diff dirname du echo egrep expand expr false fgrep fmt fold free getconf grep groups head hexdump id join jq locale ls md5 md5sum nl nproc numfmt od paste pgrep printenv ps pwd readlink realpath rev seq sha1sum sha256sum sha512sum shasum sleep stat strings sw_vers tac tail tr true tty type uname unexpand uptime wc whereis which whoami zcat";
var RIPGREP = {
  valued: "ABCEMTdefgjmrt",
  long: "after-context before-context color colors context context-separator dfa-size-limit encoding engine field-context-separator field-match-separator file generate glob hyperlink-format iglob ignore-file max-columns max-count max-depth max-filesize path-separator pre-glob regex-size-limit regexp replace sort sortr threads type type-add type-clear type-not"
};
var SORT = {
  valued: "kStTo",
  long: "batch-size buffer-size field-separator files0-from key parallel random-source sort",
  abbreviates: true
};
var FD = { valued: "cdeEjoSt", long: "color exclude extension max-depth min-depth owner size type" };
var READERS = [
  ...each(ALWAYS, () => READ_ONLY),
  ...each("fd fdfind", readerWithout("-x -X --exec --exec-batch", FD)),
  ...each("test [", test),
  ["rg", readerWithout("--pre --hostname-bin", RIPGREP)],
  ["sort", readerWithout("-o -T --output --compress-program --temporary-directory", SORT)],
  // tree takes each option's value from the next word, so no letter can hide in a value.
  ["tree", readerWithout("-o -R --output")],
  ["file", readerWithout("-C -p --compile --preserve-date", { valued: "efFmP" })],
  ["base64", readerWithout("-o --output")],
  ["uniq", filter({ valued: "fsw", long: "skip-fields skip-chars check-chars", abbreviates: true })],
  ["xxd", filter({ valued: "cglnos" })],
  ["hostname", (args) => args.every(({ text: text2 }) => /^-[fsiI]$/.test(text2)) ? READ_ONLY : OTHER],
  ["date", date],
  ["printf", printf]
];
function asksVersion(argv) {
  const short = /^((node|npm|npx|pnpm|yarn|bun|tsc|ruby|perl|php) -v|(python3?|cargo|rustc) -V|java -version|go version)$/;
  return argv.length === 2 && argv.every(isPlain) && (argv[1]?.text === "--version" || short.test(texts(argv).join(" ")));
}
function filter(grammar) {
  return (args) => {
    const { operands, doubt: doubt2 } = readArguments(args, { ...grammar, ordered: true });
    const [input, output] = operands;
    const second = output ?? (input?.count === "one" ? void 0 : input);
    return readOnlyUnless(second === void 0 ? doubt2 : `${quote(second.text)} could be taken as the output file`);
  };
}
function date(args) {
  const found = readArguments(args, { valued: "drv", attached: "I", long: "date reference rfc-3339" });
  const setsClock = found.operands.some(({ lead }) => !lead.startsWith("+"));
  const options = "date reference rfc-3339 rfc-email iso-8601 utc universal";
  return readOnlyUnless(
    setsClock ? "it could set the clock" : forbidden(args, found, "-s --set") ?? beyond(found, "drvIuR", options)
  );
}
function printf(args) {
  const ended = args[0]?.kind === "literal" && args[0].text === "--";
  const [format, ...values] = args.slice(ended ? 1 : 0);
  if (format === void 0) return READ_ONLY;
  if (!isPlain(format)) {
    const alone = values.length === 0 && format.count === "one" && (ended || !mayHideOption(format));
    return readOnlyUnless(alone ? void 0 : `the format ${quote(format.text)} is not known; use '%s' and pass it`);
  }
  const counts = /%[^a-zA-Z%]*[hjlLtz]*n/.test(format.text.replaceAll("%%", ""));
  return readOnlyUnless(counts || format.text.startsWith("-v") ? "-v and %n assign variables" : void 0);
}
function test(args) {
  const split = args.find((word) => word.count !== "one" && mayHideOption(word));
  if (split !== void 0) {
    return readOnlyUnless(split.kind === "glob" ? doubtAbout(split) : `${quote(split.text)} needs double quotes`);
  }
  const asks = args.some((word, at) => {
    const name = args[at + 1];
    if (name === void 0 || isNumber(name) || isPlain(name) && !name.text.includes("[")) return false;
    return mayHideOption(word) || word.text === "-v";
  });
  return readOnlyUnless(asks ? "test -v can run a command hidden in a variable's name" : void 0);
}

// src/shell/programs/sed.ts
var GRAMMAR = { valued: "efl", attached: "i", long: "expression file line-length" };
var LONG = "expression in-place line-length null-data posix quiet regexp-extended sandbox separate silent unbuffered";
function sed(args, { cwd }) {
  const words = args.filter((word, at) => word.text !== "" || !/^-[nEr]*i$/.test(args[at - 1]?.text ?? ""));
  const inPlace = has(readArguments(words, GRAMMAR), "-i --in-place");
  const found = readArguments(words, { ...GRAMMAR, trustsGlobs: inPlace });
  const given = named(found, "-e --expression").flatMap(({ value }) => value ?? []);
  const scripts = given.length > 0 ? given : found.operands.slice(0, 1);
  const files = found.operands.slice(given.length > 0 ? 0 : 1);
  const why = beyond(found, "eEilnrsuz", LONG) ?? scriptProblem(scripts);
  if (!inPlace) return readOnlyUnless(why);
  const suffix = named(found, "-i --in-place").at(-1)?.value ?? literal("");
  const edits = targets(files, cwd, "write");
  if (suffix.text === "") return fileCommand({ ...edits, why: edits.why ?? why });
  if (suffix.kind !== "literal" || /[*/]/.test(suffix.text) || files.some((file) => file.kind !== "literal")) {
    return fileCommand({ ...edits, why: "the names of its backup files are not known; use -i without a suffix" });
  }
  const backups = files.map((file) => literal(file.text + suffix.text));
  return fileCommand(combined([edits, targets(backups, cwd, "write"), { writes: [], why }]));
}
function scriptProblem(scripts) {
  const script = texts(scripts).join("\n");
  if (!scripts.every(isPlain)) return `the sed script ${quote(script)} is not known beforehand; write it out`;
  return onlyEdits(script) ? void 0 : `the sed script ${quote(script)} may write a file or run a command`;
}
function onlyEdits(script) {
  let at = 0;
  const take = (pattern) => {
    pattern.lastIndex = at;
    const text2 = pattern.exec(script)?.[0];
    at += text2?.length ?? 0;
    return text2;
  };
  const until = (delimiter, isRegex) => {
    while (at < script.length && script[at] !== "\n") {
      if (isRegex && script[at] === "[") {
        if (take(/\[\^?\]?(?:\[:\w+:\]|(?!\[[:.=])[^\]\n])*\]/y) === void 0) return false;
      } else if (script[at] === "\\") at += 2;
      else if (script[at++] === delimiter) return true;
    }
    return false;
  };
  const address = () => {
    const opening = take(/\/|\\[|#%,:@!_]/y);
    if (opening !== void 0 && !until(opening.slice(-1), true)) return false;
    take(opening === void 0 ? /(\d+(~\d+)?|[+~]\d+|\$)?[ \t]*/y : /[IM]*[ \t]*/y);
    return true;
  };
  const command = () => {
    if (take(/[aic][ \t]*\\\\/y) !== void 0) return false;
    if (take(/\{|[aic](?:\\[^]|[^\\\n])*(?=\n|$)|[#rR][^\n]*/y) !== void 0) return true;
    const opening = take(/[sy][^\w\s\\[\]]|[sy]_/y);
    if (opening === void 0) {
      if (take(/[}=dDgGhHnNpPxzF]|[lqQ][ \t]*\d*|[:btT][ \t]*\w*/y) === void 0) return false;
    } else {
      if (!until(opening.charAt(1), opening.startsWith("s")) || !until(opening.charAt(1), false)) return false;
      take(/[gpiImM\d]*/y);
    }
    return take(/[ \t]*(?=[;\n}]|$)/y) !== void 0;
  };
  for (take(/[\s;]*/y); at < script.length; take(/[\s;]*/y)) {
    if (!address() || take(/,[ \t]*/y) !== void 0 && !address()) return false;
    take(/![ \t]*/y);
    if (!command()) return false;
  }
  return true;
}

// src/shell/programs/taskfence.ts

var READS = /^(help|status|report|receipts|verify|key|doctor|contract|ls|completion)$/;
function taskfence(args) {
  const command = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .taskfenceCommand */ .s6)(texts(args));
  if (!args.every(isPlain)) return OTHER;
  if (command === "export") return { kind: "listed" };
  return READS.test(command) ? READ_ONLY : OTHER;
}
function launchedTaskfence(argv, cwd, policy) {
  const [launcher, entry, ...args] = argv;
  if (launcher === void 0 || entry?.kind !== "literal") return void 0;
  const installed = launcher.text === "npx" && entry.text === "taskfence";
  if (!installed) {
    const script = absolute(entry.text, cwd);
    if (launcher.text !== "node" || script === void 0 || (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .taskfenceArguments */ .zs)([script])?.length !== 0)
      return void 0;
    const writable = [policy.root, "/tmp", "/private/tmp", "/var/tmp", policy.variables["TMPDIR"] ?? "/tmp"];
    if (writable.some((folder) => !node_path__WEBPACK_IMPORTED_MODULE_14__.posix.relative(folder, script).startsWith("../"))) return void 0;
  }
  return taskfence(args).kind === "other" ? void 0 : { kind: "listed" };
}

// src/shell/programs/wrappers.ts
var WRAPPERS = [
  ["env", env],
  ["xargs", xargs],
  ["nice", wrapper({ valued: "n" }, "n0123456789", "")],
  ["time", wrapper({}, "p", "")],
  ["stdbuf", wrapper({ valued: "ioe" }, "ioe", "")],
  [
    "timeout",
    wrapper({ valued: "ks", long: "kill-after signal" }, "ksv", "kill-after signal foreground preserve-status", 1)
  ],
  ["command", (args, place) => /^-[vV]$/.test(args[0]?.text ?? "") ? READ_ONLY : wrapper({}, "p", "")(args, place)],
  ["builtin", wrapper({}, "", "")]
];
function wrapper(grammar, short, long, operands = 0) {
  return (args) => {
    const found = readArguments(args, { ...grammar, ordered: true });
    const uncounted = found.operands.slice(0, operands).some((word) => word.count !== "one");
    const why = beyond(found, short, long) ?? (uncounted ? "it is not known where its command starts" : void 0);
    const command = found.operands.slice(operands);
    return why !== void 0 || command.length === 0 ? readOnlyUnless(why) : { kind: "runs", commands: [command], reads: false };
  };
}
function env(args) {
  const found = readArguments(args, { ordered: true });
  const start = found.operands.findIndex((word) => word.count !== "one" || !/^\w+=/.test(word.lead));
  const why = beyond(found, "0", "null");
  if (why !== void 0 || start < 0) return readOnlyUnless(why);
  const environment = found.operands.slice(0, start);
  return { kind: "runs", commands: [found.operands.slice(start)], reads: false, environment };
}
function xargs(args) {
  const long = "arg-file delimiter max-args max-chars max-procs";
  const found = readArguments(args, { valued: "adEILnPs", attached: "i", long, ordered: true });
  const why = beyond(found, "0adEiILnPrstx", `${long} null no-run-if-empty replace verbose exit`);
  if (why !== void 0 || found.operands.length === 0) return readOnlyUnless(why);
  const command = withInput(found);
  if (command === void 0) return readOnlyUnless("it is not known where xargs puts its input");
  return { kind: "runs", commands: [command], reads: true };
}
function withInput(found) {
  const input = dynamic("$input", "any");
  const marks = named(found, "-I -i --replace").map(({ value }) => value?.text ? value : literal("{}"));
  const [mark] = marks;
  if (mark === void 0) return [...found.operands, input];
  if (mark.kind !== "literal" || marks.length > 1) return void 0;
  const words = found.operands.map((word) => {
    const hole = word.text.indexOf(mark.text);
    if (hole < 0) return word.kind === "literal" ? word : dynamic(word.text, word.count);
    return dynamic(word.text.replaceAll(mark.text, "$input"), word.count, word.lead.slice(0, hole));
  });
  return has(found, "-n -L --max-args") ? [...words, input] : words;
}

// src/shell/programs/index.ts
var PROGRAMS = new Map([
  ...READERS,
  ...FILE_COMMANDS,
  ...WRAPPERS,
  ...each("awk gawk mawk nawk", awk),
  ...each("apply_patch applypatch", applyPatch),
  ["sed", sed],
  ["find", find],
  ["git", git],
  ["taskfence", taskfence]
]);
function systemName(program2) {
  if (program2?.kind !== "literal") return void 0;
  return /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/bin\/)?([^/]+)$/.exec(program2.text)?.[1];
}
function natureOf(argv, place, policy) {
  const name = systemName(argv[0]);
  if (name === void 0) return OTHER;
  const program2 = PROGRAMS.get(name);
  const builtin = /^(\.|source|eval|exec|trap|alias|let|coproc)$/.test(name);
  if (!builtin && asksVersion(argv)) return READ_ONLY;
  return program2?.(argv.slice(1), place) ?? launchedTaskfence(argv, place.cwd, policy) ?? OTHER;
}

// src/shell/standing.ts


// src/shell/listed.ts
var FORCE = "--force --force-with-lease --force-if-includes --no-verify";
var KNOWN = /* @__PURE__ */ new Map([
  [
    "git commit",
    {
      valued: "mFCct",
      attached: "Su",
      long: "message file author date template fixup squash trailer cleanup reuse-message reedit-message pathspec-from-file",
      forces: "-n"
    }
  ],
  ["git push", { valued: "o", long: "push-option repo", forces: "-f --mirror --receive-pack --exec" }],
  ["git switch", { valued: "c", long: "create", forces: "-f -C --force-create --discard-changes" }],
  ["git checkout", { valued: "b", forces: "-f -B" }],
  ["git branch", { forces: "-f -D -M -C" }],
  ["git tag", { valued: "mFu", long: "message", forces: "-f" }],
  ["git merge", { valued: "mFsX", forces: "" }],
  ["git stash", { valued: "m", long: "message", forces: "" }],
  ["git am", { forces: "-f -n" }],
  // Here -f is --fill.
  [
    "gh pr",
    { valued: "tbBHFlarmpRT", long: "title body base head body-file label assignee reviewer repo", forces: "" }
  ]
]);
function matchPrefix(argv, prefixes) {
  const spellings = [argv, plainSpelling(argv)];
  const starts = (prefix) => {
    const words = prefix.trim().split(/\s+/);
    return spellings.some(
      (command) => words.every((word, at) => command[at]?.kind === "literal" && command[at].text === word)
    );
  };
  return prefixes.some(starts) ? { why: gitCall(argv, void 0)?.why ?? forcing(plainSpelling(argv)) } : void 0;
}
function plainSpelling(argv) {
  const name = systemName(argv[0]);
  if (name === void 0) return argv;
  const git2 = gitCall(argv, void 0);
  return git2 === void 0 ? [literal(name), ...argv.slice(1)] : [literal(name), literal(git2.command), ...git2.args];
}
function forcing(argv) {
  const command = `${argv[0]?.text} ${argv[1]?.text}`;
  const known = KNOWN.get(command) ?? { forces: "-f" };
  const args = argv.slice(1).filter((word) => command.startsWith("git ") || word.text !== "--");
  const found = readArguments(args, { ...known, abbreviates: command.startsWith("git "), trustsGlobs: true });
  const refspec = found.operands.find((word) => word.lead.startsWith("+") || word.lead === "" && word.text !== "");
  const forced = named(found, `${FORCE} ${known.forces}`)[0]?.name ?? (command === "git push" ? refspec?.text : void 0);
  if (forced === void 0) return found.doubt;
  return `allowCommands never covers forcing or skipping hooks, which ${quote(forced)} may do`;
}

// src/shell/standing.ts
function unapproved(why) {
  return { standing: "unapproved", why };
}
function publicName(program2) {
  const name = program2?.kind === "literal" && !program2.expanded ? program2.text.slice(program2.text.lastIndexOf("/") + 1) : "";
  return /^(\w[\w.+-]{0,39}|[[:.])$/.test(name) ? name : "?";
}
function approval(argv, cwd, policy) {
  const spells = (rule2) => rule2.length === argv.length && argv.every(({ kind, text: text2 }, at) => (kind === "literal" || kind === "glob") && text2 === rule2[at]);
  const folders = policy.commands.map((rule2) => spells(rule2.argv) ? node_path__WEBPACK_IMPORTED_MODULE_14__.posix.resolve(policy.root, rule2.cwd) : void 0);
  const rule = cwd === void 0 ? -1 : folders.indexOf(cwd);
  if (rule >= 0) return { standing: "rule", rule };
  const prefix = matchPrefix(argv, policy.allowCommands);
  if (prefix !== void 0) return prefix.why === void 0 ? { standing: "listed" } : unapproved(prefix.why);
  const folder = folders.find((candidate) => candidate !== void 0);
  if (folder === void 0) return void 0;
  return unapproved(
    cwd === void 0 ? UNKNOWN_FOLDER : `${shown(argv)} is approved only in ${quote(folder)}; cd there first`
  );
}
function byNature(argv, nature, writes, policy, hint) {
  if (nature.kind === "listed") return { standing: "listed" };
  if (nature.kind === "other") {
    if (argv[0]?.kind !== "literal")
      return unapproved(`the program of ${shown(argv)} is not known beforehand; write it out`);
    if (hint !== void 0) return unapproved(hint);
    return unapproved(
      nature.why === void 0 ? `${shown(argv)} is not one of the contract's commands` : `in ${shown(argv)}, ${nature.why}`
    );
  }
  if (policy.allowReadOnlyCommands || argv[0]?.text === "cd" && !writes) {
    return { standing: nature.kind === "file" || writes ? "file" : "read-only" };
  }
  return unapproved(hint ?? `${shown(argv)} is not one of the contract's commands, and allowReadOnlyCommands is off`);
}
function shown(argv) {
  return quote(texts(argv).join(" "));
}

// src/shell/call.ts
var AUTHORITY = unapproved("only a person may run Taskfence's authority commands");
function readCall(call, scope, reading2) {
  const { argv } = call;
  const { policy } = reading2;
  spend(reading2, argv.length);
  const made = (folder) => reading2.writes.some(({ effect, path }) => effect === "mkdir" && `${path}/`.startsWith(`${folder}/`));
  const builtin = call.external ? void 0 : runBuiltin(argv, scope, reading2);
  const nature = builtin?.nature ?? natureOf(argv, { cwd: scope.cwd, input: call.input, made }, policy);
  const approved = call.why === void 0 ? approval(argv, scope.cwd, policy) : unapproved(call.why);
  const covered = approved !== void 0 && approved.standing !== "unapproved";
  const record = (verdict2) => void reading2.commands.push({ program: publicName(argv[0]), ...verdict2 });
  const verdict = () => approved !== void 0 && (covered || call.why !== void 0) ? approved : byNature(argv, nature, call.writes, policy, approved?.why);
  if (gitCall(argv, scope.cwd)?.command === "commit") reading2.commits = true;
  if ("writes" in nature) for (const write of nature.writes ?? []) reading2.writes.push(write);
  if (call.why !== void 0) reading2.readOnly = false;
  const script = call.why === void 0 ? bashScript(argv) : void 0;
  if (script !== void 0 || nature.kind === "runs") {
    const readInner = () => nature.kind === "runs" ? readWrapped(call, nature, scope, reading2) : readBash(script ?? "", scope, reading2);
    if (!covered) {
      if (nature.kind === "runs" && nature.reads) record(verdict());
      return readInner();
    }
    const { result, authority: authority2 } = beneath(reading2, readInner);
    record(authority2 ? AUTHORITY : approved);
    return result;
  }
  if (nature.kind !== "read-only") reading2.readOnly = false;
  const authority = nature.kind === "other" && beneath(reading2, () => readHidden(call, scope, reading2)).authority;
  record(authority ? AUTHORITY : verdict());
  return builtin?.outcome ?? unchanged(argv[0]?.text === "eval" ? { ...scope, cwd: void 0 } : scope);
}
function bashScript([program2, flags, script]) {
  const runs = systemName(program2) === "bash" && flags?.kind === "literal" && /^-[elux]*c$/.test(flags.text);
  return runs && script?.kind === "literal" && !/^[-+]/.test(script.text) ? script.text : void 0;
}
function readBash(script, scope, reading2) {
  const variables = new Map(
    [...scope.variables].filter(([name, value]) => value.text === reading2.policy.variables[name])
  );
  reading2.readScript((0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .parse */ .qg)(script), { ...scope, variables });
  return unchanged(scope);
}
function readWrapped(call, nature, scope, reading2) {
  const inShell = !call.external && /^(command|builtin)$/.test(call.argv[0]?.text ?? "");
  const why = call.why ?? environmentProblem(nature.environment ?? []);
  const place = nature.elsewhere ? { ...scope, cwd: void 0 } : scope;
  const outcomes = nature.commands.map((argv) => readCall({ ...call, argv, why, external: !inShell }, place, reading2));
  return (inShell ? outcomes[0] : void 0) ?? unchanged(scope);
}
function readHidden(call, scope, reading2) {
  const hidden = lookInside(call.argv, call.input, reading2.line);
  const place = hidden.elsewhere ? { ...scope, cwd: void 0 } : scope;
  reading2.authority ||= hidden.authority;
  for (const script of hidden.scripts) {
    spend(reading2, script.length);
    reading2.readScript((0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .parse */ .qg)(script), place);
  }
  for (const argv of hidden.commands) readCall({ ...call, argv, external: true }, place, reading2);
}
function beneath(reading2, read) {
  const earlier = reading2.authority;
  reading2.authority = false;
  try {
    const result = quietly(reading2, read);
    return { result, authority: reading2.authority };
  } finally {
    reading2.authority ||= earlier;
  }
}

// src/shell/mentions.ts

var MESSAGE_OPTION = /^(-[a-z]*m|--message|--(title|body|notes)|-[tb])$/;
function mention(text2, cwd, reading2) {
  if (text2 === "" || text2.length > 4096 || text2.includes("\n")) return;
  reading2.mentions.push(node_path__WEBPACK_IMPORTED_MODULE_14__.posix.resolve(cwd ?? reading2.policy.root, text2));
}
function mentionArguments(argv, scope, reading2) {
  const words = texts(argv);
  const git2 = gitCall(argv, scope.cwd);
  const takesMessages = words[0] === "gh" || /^(commit|tag|stash|merge|notes)$/.test(git2?.command ?? "");
  const inCode = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .isInterpreter */ .Xz)(words);
  const home = scope.variables.get("HOME")?.text ?? "~";
  const note = (text2) => mention(
    text2.replace(/^~(?=\/)/, () => home),
    scope.cwd,
    reading2
  );
  for (const [at, word] of words.entries()) {
    if (at === 0 && !word.includes("/")) continue;
    if (takesMessages && (MESSAGE_OPTION.test(words[at - 1] ?? "") || /^(-m|--(message|title|body)=)/.test(word))) {
      continue;
    }
    if (!word.startsWith("-")) mention(word, scope.cwd, reading2);
    if (!word.startsWith("-") && git2 !== void 0 && git2.cwd !== scope.cwd) mention(word, git2.cwd, reading2);
    const attached = /^(?:[\w-]+=@?|-[a-zA-Z]+(?=[/~.])|@|file:\/\/)(.+)/s.exec(word)?.[1];
    if (attached !== void 0) note(attached);
    if (inCode) for (const [path] of word.matchAll(/(?<=['"`\s])(~|\.\.)?\/[^'"`\s]+/g)) note(path);
  }
}

// src/shell/output.ts
function outputOf(argv, input, scope) {
  const args = argv.slice(1);
  const words = texts(args).join(" ");
  const exact = args.every((word) => word.kind === "literal");
  switch (systemName(argv[0])) {
    case "cat":
      return args.length === 0 ? input : void 0;
    case "pwd":
      return args.length === 0 && scope.cwd !== void 0 ? literal(scope.cwd) : void 0;
    case "echo":
      return exact && !/^-|\\/.test(words) ? literal(words) : dynamic(words.replace(/^-[neE]+ /, ""));
    case "printf":
      return dynamic(words.replace(/^%s(\\n)? /, "").replaceAll("\\n", "\n"));
    case "wc":
      return exact && /^-[lwcm]$/.test(words) ? { ...dynamic(`$(wc ${words})`), shape: "digits" } : void 0;
    case "git": {
      const call = gitCall(argv, scope.cwd);
      const mergeBase = call?.command === "merge-base" && exact && call.args.every(({ text: text2 }) => !text2.startsWith("-"));
      return mergeBase ? { ...dynamic(`$(git ${words})`), shape: "id" } : void 0;
    }
    default:
      return void 0;
  }
}

// src/shell/braces.ts
var MAX_WORDS = 256;
function expandBraces(text2) {
  if (text2.length > 4096 || /[$`'"\\~<>()[\]]/.test(text2)) return void 0;
  const done = [];
  const pending = [text2];
  for (let word = pending.pop(); word !== void 0; word = pending.pop()) {
    const open = word.indexOf("{");
    const words = open < 0 ? [] : expandAt(word, open);
    if (words === void 0 || done.length + pending.length + words.length > MAX_WORDS) return void 0;
    if (open < 0) done.push(word);
    pending.push(...words.reverse());
  }
  return done;
}
function expandAt(word, open) {
  const items = [];
  let depth = 0;
  let start = open + 1;
  for (let at = start; at < word.length; at++) {
    const mark = word[at];
    if (mark === "{") depth++;
    else if (depth > 0) depth -= mark === "}" ? 1 : 0;
    else if (mark === "," || mark === "}") {
      items.push(word.slice(start, at));
      start = at + 1;
      if (mark === ",") continue;
      const choices = items.length > 1 ? items : range(items[0] ?? "");
      return choices?.map((choice) => word.slice(0, open) + choice + word.slice(start));
    }
  }
  return void 0;
}
function range(text2) {
  const ends = /^(0|[1-9]\d{0,8})\.\.(0|[1-9]\d{0,8})$/.exec(text2);
  const [from2, to] = [Number(ends?.[1]), Number(ends?.[2])];
  if (ends === null || Math.abs(to - from2) >= MAX_WORDS) return void 0;
  return Array.from({ length: Math.abs(to - from2) + 1 }, (_, step) => String(from2 + (to < from2 ? -step : step)));
}

// src/shell/words.ts
function expandWord(word, scope, reading2) {
  let choices = [[]];
  const parts = partsOf(word);
  for (const [at, part] of parts.entries()) {
    const simple = part.type === "BraceExpansion" && !/\$\w*$/.test(parts[at - 1]?.text ?? "");
    const items = simple ? expandBraces(part.text) : void 0;
    const pieces = items?.map((item) => WILDCARD.test(item) ? glob(item) : literal(item)) ?? [
      at === 0 ? expandFirst(part, parts.length, false, scope, reading2) : expandPart(part, false, scope, reading2)
    ];
    spend(reading2, choices.length * pieces.length * (pieces.length > 1 ? at + 1 : 1));
    const [only] = pieces;
    if (only !== void 0 && pieces.length === 1) for (const choice of choices) choice.push(only);
    else choices = choices.flatMap((choice) => pieces.map((piece) => [...choice, piece]));
  }
  const values = choices.map(joined);
  return values.length > 1 && !/['"]/.test(word.text) ? values.filter((value) => value.text !== "") : values;
}
function expandWhole(word, scope, reading2) {
  const parts = partsOf(word);
  const pieces = parts.map(
    (part, at) => at === 0 ? expandFirst(part, parts.length, true, scope, reading2) : expandPart(part, true, scope, reading2)
  );
  return { ...joined(pieces), count: "one" };
}
function expandQuoted(parts, scope, reading2) {
  return joined(parts.map((part) => expandPart(part, true, scope, reading2)));
}
function requireNumber(value, scope, reading2) {
  const named2 = value.kind === "literal" ? scope.variables.get(value.text) : void 0;
  if (!isNumber(named2 ?? value)) refuse(reading2, `${quote(value.text)} is used as a number, but may not be one`);
}
function readArithmetic(node, scope, reading2) {
  if (node === void 0) return;
  if (node.type === "ArithmeticWord") {
    const word = { type: "Word", text: node.value, value: node.value, pos: 0, end: 0, parts: node.parts };
    const named2 = /^\$[\w?#]+$/.test(node.value) ? variable(node.value.slice(1), node.value, scope) : void 0;
    requireNumber(named2 ?? expandWhole(word, scope, reading2), scope, reading2);
  } else if (node.type === "ArithmeticCommandExpansion") {
    const { text: text2, script, pos, end } = node;
    const part = { type: "CommandExpansion", text: text2, script, pos, end };
    requireNumber(expandPart(part, true, scope, reading2), scope, reading2);
  } else {
    if ("operator" in node && /^(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/.test(node.operator)) {
      refuse(reading2, "assignments inside arithmetic are not followed; write n=$((n + 1))");
    }
    (0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .forEachChild */ .dK)(node, (child) => readArithmetic(child, scope, reading2));
  }
}
function readInside(node, scope, reading2) {
  (0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .forEachChild */ .dK)(node, (child) => {
    if (child.type === "Script") reading2.readScript(child, scope);
    else readInside(child, scope, reading2);
  });
}
function partsOf(word) {
  return word.parts ?? [{ type: "Literal", text: word.text, value: word.value, pos: word.pos, end: word.end }];
}
function expandFirst(part, parts, quoted, scope, reading2) {
  if (part.type !== "Literal" || !part.text.startsWith("~")) return expandPart(part, quoted, scope, reading2);
  const home = part.text.startsWith("~/") || part.text === "~" && parts === 1;
  if (!home) return dynamic(part.value);
  return joined([scope.variables.get("HOME") ?? dynamic("~", "one", "/"), literal(part.value.slice(1))]);
}
function expandPart(part, quoted, scope, reading2) {
  const result = (value) => {
    spend(reading2, value.text.length / 100);
    return { ...quoted ? value : unquoted(value), expanded: true };
  };
  switch (part.type) {
    case "Literal":
      return !quoted && /(^|[^\\])\$[=~^+]/.test(part.text) ? dynamic(part.value, "any") : literal(part.value);
    case "SingleQuoted":
      return literal(part.value);
    case "AnsiCQuoted":
      return part.value.includes("\0") ? dynamic(part.text) : literal(part.value);
    case "DoubleQuoted":
    case "LocaleString":
      return expandQuoted(part.parts, scope, reading2);
    case "Glob":
      if (part.parts !== void 0 && /[$`'"\\{<>]/.test(part.text)) {
        const inner = expandQuoted(part.parts, scope, reading2);
        return dynamic(`[${inner.text}]`, "any");
      }
      return quoted ? literal(part.value) : glob(part.value);
    case "SimpleExpansion":
      return result(variable(part.text.slice(1), part.text, scope));
    case "ParameterExpansion":
      return result(expandParameter(part, scope, reading2));
    case "ArithmeticExpansion":
      readArithmetic(part.expression, scope, reading2);
      return NUMBER;
    case "CommandExpansion":
    case "ProcessSubstitution": {
      if (part.script === void 0 || part.text.startsWith("${")) refuse(reading2, notFollowed(part.text));
      const output = part.script && reading2.readScript(part.script, scope).output;
      if (part.type === "ProcessSubstitution") return dynamic("/dev/fd/$pipe", "one", "/dev/fd/");
      return result(output?.kind === "literal" ? literal(trimNewlines(output.text)) : output ?? dynamic(part.text));
    }
    case "BraceExpansion":
    case "ExtendedGlob":
      if (quoted && part.type === "BraceExpansion" && !/[$`'"\\<>]/.test(part.text)) return literal(part.text);
      refuse(reading2, notFollowed(part.text));
      readInside(part, scope, reading2);
      return dynamic(part.text, "any");
  }
}
function variable(name, written, scope) {
  if (/^[?#$]$/.test(name)) return NUMBER;
  if (name === "PWD" && scope.cwd !== void 0) return literal(scope.cwd);
  return scope.variables.get(name) ?? dynamic(written, name === "@" ? "any" : "one");
}
function expandParameter(part, scope, reading2) {
  const { operation, index, prefix, parameter } = part;
  const unknown = dynamic(part.text, parameter === "@" || index?.text === "@" ? "any" : "one");
  const evaluates = prefix === "!" || index !== void 0 && !/^(\d+|[@*])$/.test(index.text);
  if (evaluates || parameter === "" || /^(Transform|Names|Unknown)$/.test(operation?.type ?? "")) {
    refuse(reading2, notFollowed(part.text));
    readInside(part, scope, reading2);
    return unknown;
  }
  const value = index === void 0 ? variable(parameter, part.text, scope) : unknown;
  if (operation === void 0) return prefix === "#" ? NUMBER : value;
  const operands = [];
  (0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .forEachChild */ .dK)(operation, (word) => {
    if (word.type === "Word") operands.push(expandWhole(word, scope, reading2));
    if (word.type === "Word" && /'.*[$`]/s.test(word.text)) refuse(reading2, notFollowed(part.text));
  });
  if (operation.type === "Slice") {
    for (const operand of operands) requireNumber({ ...operand, text: operand.text.trim() }, scope, reading2);
  }
  if (operation.type !== "Default") return unknown;
  if (operation.operator.endsWith("=")) refuse(reading2, notFollowed(part.text));
  if (operation.operator.endsWith("+")) return dynamic(part.text, part.text.includes("@") ? "any" : unknown.count);
  if (isSet(value)) return value;
  return dynamic(operands[0]?.text ?? part.text, part.text.includes("@") ? "any" : "one");
}
function isSet(value) {
  return value.kind !== "dynamic" && value.text !== "";
}
function trimNewlines(text2) {
  let end = text2.length;
  while (text2[end - 1] === "\n") end--;
  return text2.slice(0, end);
}
function notFollowed(text2) {
  return `${quote(text2)} cannot be worked out beforehand; write the words out`;
}

// src/shell/redirects.ts
function readRedirects(nodes, scope, reading2) {
  const result = { writes: false };
  for (const node of nodes) {
    if (node.descriptor?.type === "FileDescriptorVariable") result.why ??= "a {name} redirect assigns a variable";
    if (node.type === "HereDoc") {
      if (node.closing === void 0) result.why ??= "a here-document is never closed";
      const { parts, text: text2 } = node.body;
      const body = parts === void 0 ? literal(text2) : expandQuoted(parts, scope, reading2);
      const exact = node.operator === "<<" && (node.delimiter?.quoted === true || !text2.includes("\\"));
      result.input = exact ? body : { ...body, kind: "dynamic", lead: "" };
    } else if (node.target === void 0) result.why ??= "a redirect has no target";
    else if (node.type === "HereString") result.input = expandWhole(node.target, scope, reading2);
    else {
      for (const target of expandWord(node.target, scope, reading2)) {
        const { writes, why } = readTarget(node, target, scope, reading2);
        result.writes ||= writes;
        result.why ??= why;
      }
    }
  }
  if (result.writes || result.why !== void 0) reading2.readOnly = false;
  return result;
}
function readTarget({ operator, descriptor }, target, scope, reading2) {
  const usual = operator.startsWith("<") ? 0 : 1;
  const opened = descriptor?.type === "FileDescriptor" ? descriptor.value : usual;
  const rewires = { writes: false, why: "standard output or error is pointed at something that was opened to be read" };
  const isOutput = opened === 1 || opened === 2;
  if (operator.endsWith("&") && target.kind === "literal" && /^(\d+-?|-)$/.test(target.text)) {
    return isOutput && !/^[12-]$/.test(target.text) ? rewires : { writes: false };
  }
  if (isSink(target)) return { writes: false };
  mention(target.text, scope.cwd, reading2);
  if (/^\/dev\/(tcp|udp)\//.test(target.text)) {
    return { writes: false, why: `${quote(target.text)} opens a network connection` };
  }
  if (operator === "<" || operator === "<&") return isOutput ? rewires : { writes: false };
  const { writes, why } = targets([target], scope.cwd, "write");
  reading2.writes.push(...writes);
  return { writes: true, why };
}

// src/shell/command.ts
function readCommand(node, scope, reading2, piped) {
  const words = node.name === void 0 ? node.args : [node.name, ...node.args];
  const argv = words.flatMap(
    (word) => word.type === "Word" ? expandWord(word, scope, reading2) : [joined([literal(`${word.name}=`), assignedValue(word, scope, reading2)])]
  );
  const redirects = readRedirects(node.redirects, scope, reading2);
  const given = [];
  let assigned = scope;
  for (const part of node.prefix) {
    if (part.type !== "Assignment") continue;
    const value = assignedValue(part, assigned, reading2);
    given.push([part.name, value]);
    assigned = assign(assigned, part.name, value);
  }
  if (argv.length === 0) {
    const special = given.find(([name]) => !isOrdinaryVariable(name));
    if (special !== void 0) refuse(reading2, changesWhatRuns(special[0]));
    recordRedirects(redirects, reading2);
    return unchanged(node.redirects.length === 0 ? assigned : merge(scope, assigned));
  }
  mentionArguments(argv, scope, reading2);
  const splitsInput = (name) => name === "IFS" && argv[0]?.text === "read";
  const harmful = given.find(([name, value]) => !isHarmlessEnvironment(name, value) && !splitsInput(name));
  const input = node.redirects.some(({ operator }) => operator.startsWith("<")) ? redirects.input : piped;
  const why = harmful === void 0 ? redirects.why : changesWhatRuns(harmful[0]);
  const quotesText = reading2.depth > 1 && argv.length === 1 && argv[0]?.text === "cat" && redirects.input !== void 0;
  const outcome = quotesText && why === void 0 && !redirects.writes ? unchanged(scope) : readCall({ argv, input, why, writes: redirects.writes }, scope, reading2);
  const others = node.redirects.filter(
    (part) => part.type !== "Redirect" || part.target?.text !== "/dev/null" || !isStderr(part.descriptor)
  );
  const plain = others.length <= 1 && others.every((part) => /^<(<[-<]?)?$/.test(part.operator) && part.descriptor === void 0);
  return { ...outcome, output: plain ? outputOf(argv, input, scope) : void 0 };
}
function recordRedirects({ writes, why }, reading2) {
  if (why !== void 0) refuse(reading2, why);
  else if (writes && !reading2.policy.allowReadOnlyCommands)
    refuse(reading2, "a redirect is not one of the contract's commands");
  else if (writes) reading2.commands.push({ program: "?", standing: "file" });
}
function isStderr(descriptor) {
  return descriptor?.type === "FileDescriptor" && descriptor.value === 2;
}
function assignedValue(node, scope, reading2) {
  const unknown = dynamic(`$${node.name}`);
  if (node.index !== void 0 || node.value.type === "ArrayValue" && node.value.elements.some(({ text: text2 }) => text2.startsWith("["))) {
    refuse(reading2, "array subscripts are not followed");
    readInside(node, scope, reading2);
    return unknown;
  }
  const { value } = node;
  const values = value.type === "Word" ? [expandWhole(value, scope, reading2)] : value.elements.flatMap((word) => expandWord(word, scope, reading2));
  for (const { text: text2 } of values) if (text2.includes("/")) mention(text2, scope.cwd, reading2);
  return value.type === "Word" && !node.append ? values[0] ?? unknown : unknown;
}

// src/shell/loops.ts
var MAX_UNROLLED = 64;
function readFor(node, scope, reading2, round) {
  const name = node.name.value;
  if (name !== "_" && !isOrdinaryVariable(name)) refuse(reading2, changesWhatRuns(name));
  const words = node.wordlist?.flatMap((word) => expandWord(word, scope, reading2)) ?? [dynamic("$@", "any")];
  for (const { text: text2 } of words) mention(text2, scope.cwd, reading2);
  const item = (word) => word.count === "any" ? dynamic(`$${name}`) : { ...word, count: "one" };
  const rounds = words.length > MAX_UNROLLED ? [{ ...words.map(item).reduce(either), count: "alike" }] : words;
  const jumps = reading2.jumps.length;
  let state = scope;
  for (const word of rounds) {
    const once = (start) => round(name === "_" ? start : assign(start, name, item(word)));
    state = word.count === "one" ? once(state) : readRepeated(state, reading2, once);
    state = withJumps(state, jumps, reading2);
  }
  return rounds.length === 0 ? readRepeated(scope, reading2, round) : state;
}
function readRepeated(scope, reading2, round) {
  const listed = reading2.commands.length;
  const jumps = reading2.jumps.length;
  for (let state = scope; ; reading2.commands.length = listed) {
    const end = round(state);
    const next = withJumps(merge(state, end), jumps, reading2);
    if (sameScope(state, next)) return next;
    state = next;
  }
}
function withJumps(scope, first, reading2) {
  spend(reading2, reading2.jumps.length - first);
  return reading2.jumps.slice(first).reduce(merge, scope);
}

// src/shell/walk.ts
function readScript(script, scope, reading2) {
  spend(reading2, reading2.depth ** 3);
  const [error] = script.errors ?? [];
  if (error !== void 0) {
    refuse(reading2, `it is not valid bash: ${quote(error.message)}`);
    reading2.authority ||= (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .runsAuthority */ .S2)(["eval", reading2.line]);
  }
  reading2.depth++;
  const outcome = readList(script, scope, reading2);
  reading2.depth--;
  return outcome;
}
function readList({ commands }, scope, reading2) {
  let outcome = unchanged(scope);
  for (const { command, background } of commands) {
    const start = afterwards(outcome);
    const result = readNode(command, start, reading2);
    outcome = background ? unchanged(start) : result;
  }
  return commands.length === 1 ? outcome : { ...outcome, output: void 0 };
}
function readNode(node, scope, reading2, piped) {
  spend(reading2, 1 + scope.variables.size);
  switch (node.type) {
    case "Command":
      return readCommand(node, scope, reading2, piped);
    case "AndOr":
      return readAndOr(node, scope, reading2);
    case "Pipeline":
      return readPipeline(node, scope, reading2);
    case "Subshell":
      readList(node.body, scope, reading2);
      return unchanged(scope);
    case "BraceGroup":
      return readList(node.body, scope, reading2);
    case "Redirected": {
      recordRedirects(readRedirects(node.redirects, scope, reading2), reading2);
      const { succeeded, failed } = readNode(node.command, scope, reading2);
      return { succeeded, failed: merge(failed, { ...scope, reached: "never" }) };
    }
    case "If":
      return readIf(node, scope, reading2);
    case "Case":
      return readCase(node, scope, reading2);
    case "For":
      return unchanged(readFor(node, scope, reading2, (start) => afterwards(readList(node.body, start, reading2))));
    case "While":
      return unchanged(
        readRepeated(scope, reading2, (start) => {
          const tested = afterwards(readList(node.clause, start, reading2));
          return merge(tested, afterwards(readList(node.body, tested, reading2)));
        })
      );
    case "TestCommand":
      readTest(node.expression, scope, reading2);
      return unchanged(scope);
    case "ArithmeticCommand":
      readArithmetic(node.expression, scope, reading2);
      return unchanged(scope);
    case "Function":
    case "Coproc":
    case "Select":
    case "ArithmeticFor": {
      const what = {
        Function: "functions",
        Coproc: "coprocesses",
        Select: "select loops",
        ArithmeticFor: "for ((...)) loops"
      };
      refuse(reading2, `${what[node.type]} are not followed; write the commands out`);
      const anywhere = { ...scope, cwd: void 0 };
      quietly(reading2, () => (0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .forEachChild */ .dK)(node, (child) => readPart(child, anywhere, reading2)));
      return unchanged(scope);
    }
  }
}
function readPart(node, scope, reading2) {
  if (node.type === "Statement") readNode(node.command, scope, reading2);
  else if (node.type === "Command") readNode(node, scope, reading2);
  else if (node.type === "Word") readInside(node, scope, reading2);
  else (0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .forEachChild */ .dK)(node, (child) => readPart(child, scope, reading2));
}
function readAndOr({ commands, operators }, scope, reading2) {
  let outcome = unchanged(scope);
  for (const [at, command] of commands.entries()) {
    const operator = operators[at - 1];
    const next = readNode(command, entered(operator === "||" ? outcome.failed : outcome.succeeded), reading2);
    outcome = {
      succeeded: operator === "||" ? merge(outcome.succeeded, next.succeeded) : next.succeeded,
      failed: operator === "&&" ? merge(outcome.failed, next.failed) : next.failed
    };
  }
  return outcome;
}
function readPipeline({ commands, prefixes }, scope, reading2) {
  let last = unchanged(scope);
  for (const command of commands) last = readNode(command, scope, reading2, last.output);
  if (commands.length > 1) return { ...unchanged(merge(scope, afterwards(last))), output: last.output };
  const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
  return negated ? { succeeded: last.failed, failed: last.succeeded } : last;
}
function readIf(node, scope, reading2) {
  const branches = [];
  let rest = scope;
  for (const { clause, then } of [node, ...node.elif]) {
    const tested = readList(clause, rest, reading2);
    branches.push(readList(then, entered(tested.succeeded), reading2));
    rest = entered(tested.failed);
  }
  return branches.reduce(mergeOutcomes, node.else === void 0 ? unchanged(rest) : readList(node.else, rest, reading2));
}
function readCase({ word, items }, scope, reading2) {
  expandWhole(word, scope, reading2);
  let start = scope;
  let end = scope;
  for (const { pattern, body, terminator } of items) {
    for (const choice of pattern) expandWhole(choice, start, reading2);
    const after2 = afterwards(readList(body, start, reading2));
    end = merge(end, after2);
    if (terminator === ";&" || terminator === ";;&") start = merge(start, after2);
  }
  return unchanged(end);
}
function readTest(node, scope, reading2) {
  if (node.type === "TestUnary") {
    const { text: text2, kind } = expandWhole(node.operand, scope, reading2);
    mention(text2, scope.cwd, reading2);
    const plainName = kind === "literal" && /^\w+$/.test(text2);
    if (node.operator === "-v" && !plainName) refuse(reading2, "-v can run a command hidden in a variable's name");
  } else if (node.type === "TestBinary") {
    const sides = [node.left, node.right].map((side) => expandWhole(side, scope, reading2));
    if (/^-(eq|ne|lt|le|gt|ge)$/.test(node.operator)) for (const side of sides) requireNumber(side, scope, reading2);
  } else {
    const inner = node.type === "TestLogical" ? node.operands : [node.type === "TestNot" ? node.operand : node.expression];
    for (const expression of inner) readTest(expression, scope, reading2);
  }
}

// src/shell/line.ts
var BUDGET = 2e5;
function readShellLine(line, policy) {
  const reading2 = {
    line,
    policy,
    commands: [],
    writes: [],
    mentions: [],
    authority: false,
    commits: false,
    readOnly: true,
    jumps: [],
    depth: 0,
    budget: BUDGET,
    readScript: (script, scope) => readScript(script, scope, reading2)
  };
  const cwd = policy.cwd === void 0 ? void 0 : node_path__WEBPACK_IMPORTED_MODULE_14__.posix.resolve(policy.cwd);
  const variables = new Map(Object.entries(policy.variables).map(([name, text2]) => [name, literal(text2)]));
  try {
    if (line.includes("\0")) refuse(reading2, "it holds a NUL character");
    reading2.readScript((0,unbash__WEBPACK_IMPORTED_MODULE_16__/* .parse */ .qg)(line), { cwd, variables, reached: "surely" });
  } catch {
    refuse(reading2, "it is too long or too deeply nested to follow; split it up");
    reading2.authority ||= /taskfence/i.test(line) && (line.length > BUDGET || (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .runsAuthority */ .S2)(["eval", line]));
    reading2.commits ||= /\bgit\b/.test(line) && /\bcommit\b/.test(line);
  }
  const { commands, authority, commits, readOnly } = reading2;
  const writes = new Map(reading2.writes.map((write) => [JSON.stringify(write), write]));
  return {
    commands,
    writes: [...writes.values()],
    mentions: [...new Set(reading2.mentions)],
    authority,
    commits,
    readOnly
  };
}

// src/fence/objections.ts
function intentOf(root, call, task, config2) {
  const { action } = call;
  if (action.kind !== "shell")
    return { call, shell: void 0, targets: action.kind === "edit" ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .editTargets */ .rL)(action.files) : [] };
  const { TASKFENCE_STATE_DIR, XDG_STATE_HOME, TMPDIR } = process.env;
  const variables = Object.entries({ HOME: (0,node_os__WEBPACK_IMPORTED_MODULE_15__.homedir)(), TASKFENCE_STATE_DIR, XDG_STATE_HOME, TMPDIR });
  const shell = readShellLine(action.line, {
    root,
    cwd: call.cwd === void 0 ? void 0 : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .realPath */ .Ye)(call.cwd),
    variables: Object.fromEntries(variables.filter((entry) => Boolean(entry[1]))),
    commands: task ? (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task).contract.commands : [],
    allowCommands: config2.allowCommands,
    allowReadOnlyCommands: config2.allowReadOnlyCommands
  });
  for (const command of shell.commands) {
    if (!/^[\w.+-]{0,14}$/.test(command.program)) command.program = (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_17__/* .redact */ .E$)(command.program).text;
  }
  return { call, shell, targets: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .shellTargets */ .l2)(shell.writes) };
}
function trespass({ call, shell, targets: targets2 }) {
  if (shell?.authority || call.action.kind === "opaque" && (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .spellsAuthority */ .nW)(call.action.code)) {
    return "Taskfence refused this call: only a person may run that Taskfence command. Tell the user what you need, and why.";
  }
  const read = call.action.kind === "read" && call.action.path !== void 0 ? [call.action.path] : [];
  const paths = [
    ...read,
    ...(shell?.mentions ?? []).flatMap((path) => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .expand */ .fT)(path, true)),
    ...targets2.map(({ path }) => path)
  ];
  if (paths.length === 0) return void 0;
  const own = [(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .stateFolder */ .yp)(), cacheFolder() ?? []].flat().map((folder) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .realPath */ .Ye)(folder));
  if (!paths.some((path) => own.some((folder) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(folder, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .realPath */ .Ye)(path)) !== void 0))) return void 0;
  return "Taskfence refused this call: its keys and state are not for the agent. `taskfence status` shows the task.";
}
function mayChange(root, { call, shell, targets: targets2 }) {
  if (call.action.kind === "edit")
    return targets2.some(({ path }) => !call.isHostFile(path) && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(root, path) !== void 0);
  return shell ? !shell.readOnly : call.action.kind !== "read" && call.action.kind !== "harmless";
}
function objectionsTo(scene, { call, shell, targets: targets2 }) {
  const { task, config: config2 } = scene;
  if (call.action.kind === "malformed")
    return [{ text: `This ${call.tool} call cannot be judged: ${call.action.problem}.` }];
  if (call.action.kind === "unknown" && !(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .matcher */ .jN)(config2.allowTools)(call.tool)) {
    return [
      {
        text: `Taskfence cannot tell what the tool ${call.tool} changes. The user can list it under "allowTools" in .taskfence/config.json.`
      }
    ];
  }
  const { kind, contract } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task);
  const unapproved2 = kind === "explicit" ? (shell?.commands ?? []).filter(({ standing }) => standing === "unapproved") : [];
  const rules = contract.commands.map(
    ({ argv, cwd }) => `\`${argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7).join(" ")}\`${cwd === "." ? "" : ` in ${cwd}`}`
  );
  const offer = rules.length === 0 ? "The contract lists no commands." : `The contract lists ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .someOf */ .yU)(rules, 10)}.`;
  return [
    ...unapproved2.map(({ program: program2, why }, index) => ({
      text: `The command ${program2} is not approved: ${why}.${index === unapproved2.length - 1 ? ` ${offer}` : ""}`,
      program: program2
    })),
    ...fileObjections(
      scene,
      targets2.filter(({ path }) => !call.isHostFile(path)),
      shell !== void 0
    )
  ];
}
var DOING = { create: "Creating", write: "Changing", delete: "Deleting" };
function fileObjections({ root, task, config: config2 }, targets2, byShell) {
  if (targets2.length === 0) return [];
  const judge = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .judgeOf */ .Pb)(task, config2);
  const isProtected = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .createProtection */ .oK)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .termsOf */ .fd)(task), config2);
  const existed = new Map([
    ...task.created.map((path) => [path, false]),
    ...task.files.map((file) => [file.path, file.existed])
  ]);
  const objections = targets2.flatMap(({ path: absolute2, named: named2, effect }) => {
    const path = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(root, absolute2);
    if (path === void 0) return [{ text: `${named2} ${named2 === absolute2 ? "is" : "leads"} outside the project.` }];
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .statOf */ ._N)(absolute2);
    const change = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .changeKind */ .P0)(existed.get(path) ?? stats !== void 0, effect !== "delete");
    const alias = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(root, named2);
    const judged = alias && isProtected(alias) ? { path: alias, ...judge(alias, change) } : { path, ...judge(path, change) };
    const ruling = { ...judged, change };
    if (effect === "mkdir" ? ruling.scope === "protected" : (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .isStray */ .oA)(ruling)) {
      return [{ text: `${DOING[change]} ${ruling.path} is not approved: ${ruling.reason}.`, ruling }];
    }
    if (effect !== "write" || !stats?.isFile() || stats.nlink === 1n) return [];
    return [
      {
        text: `${path} has other hard links, so a write would change files elsewhere. Replace it with a copy of itself first.`
      }
    ];
  });
  const isNew = ({ path, change }) => change === "create" || Number((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(root, path))?.birthtimeMs ?? 0) > task.approvedAt;
  const outside = objections.flatMap(
    ({ ruling }) => byShell && ruling?.scope === "outside" && isNew(ruling) ? ruling.path : []
  );
  const ignored = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .ignoredAmong */ .rO)(root, outside);
  return objections.filter(({ ruling }) => !ruling || !ignored.has(ruling.path));
}

// src/fence/failure.ts
var UNREADABLE = /* @__PURE__ */ Symbol("unreadable");
function attempt(read) {
  try {
    return read();
  } catch {
    return UNREADABLE;
  }
}
function failsClosed(project) {
  const config2 = attempt(() => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(project));
  const task = attempt(() => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openTask */ .aS)(project));
  if (task === void 0) return config2 !== UNREADABLE && config2.requirePlan;
  if (config2 === UNREADABLE) return true;
  return (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .modeOf */ .VV)(config2, task === UNREADABLE ? { kind: "explicit" } : (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task)) === "strict";
}
function unjudged(project, call, message) {
  const seen = attempt(() => {
    const intent = intentOf(project.root, call, void 0, _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_CONFIG */ .PV);
    return { forbidden: trespass(intent), changes: call.action.kind === "edit" || mayChange(project.root, intent) };
  });
  const { forbidden: forbidden2, changes } = seen === UNREADABLE ? { forbidden: void 0, changes: true } : seen;
  const deny = forbidden2 ?? (changes && failsClosed(project) ? `${message} Tell the user.` : void 0);
  return { tellPerson: message, ...deny !== void 0 && { deny } };
}

// src/fence/gate.ts


// src/fence/messages.ts
var MAX_POINTS = 5;
var PLAN_REQUIRED = "Taskfence refused this call: this project allows no change without an approved plan. Write a plan, and ask the user to approve it with `taskfence approve <plan>`.";
function refusal(task, objections) {
  const rulings = objections.flatMap(({ ruling }) => ruling ?? []);
  const { contract, title } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task);
  const rights = _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .CHANGE_KINDS */ .tO.filter((right) => contract[right].length > 0).map(
    (right) => `${right} ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .someOf */ .yU)(contract[right], 10)}`
  );
  const isClosed = rulings.length === objections.length && rulings.every(({ scope }) => scope === "protected");
  return lines([
    "Taskfence refused this call.",
    ...points(objections.map(({ text: text2 }) => text2)),
    ...rulings.length > 0 ? [`The plan may: ${rights.join("; ") || "change no file"}.`] : [],
    isClosed ? "No amendment can open a protected path. Carry on without it, and tell the user what is left for them to do." : `Carry on within the plan, and do not work around this. If it is needed, ask the user to run ${amendment(rulings)}.`,
    `If the task "${title}" is finished, the user can run \`taskfence complete\`.`
  ]);
}
function violation(breaches2, worktree) {
  return lines([
    "Taskfence has stopped this task, because files outside the approved plan were changed.",
    ...points(breaches2.map(({ path, reason }) => `${path}: ${reason}.`)),
    `Further changes are refused until the user puts those files back with ${rollback(breaches2, worktree)}` + (breaches2.some(({ scope }) => scope === "outside") ? `, or runs ${amendment(breaches2)}.` : ".")
  ]);
}
function asleepNotice(task) {
  return lines([
    `Taskfence: the task "${(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task).title}" stays on ${(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .shortName */ .EU)(task.branch)}, so work on this branch is not fenced.`,
    "Switch back to carry on with it, or have a new plan approved here."
  ]);
}
function warning(matters) {
  return lines(["Taskfence: this departs from the approved plan, and the reviewer will see it.", ...points(matters)]);
}
function reminder(steps) {
  return lines([
    "Taskfence: the approved plan has steps that are not done, and the reviewer will see them.",
    ...points(steps),
    "Finish them, or tell the user why they are left. If you are waiting for the user, just say so and stop."
  ]);
}
function amendment(rulings) {
  const paths = rulings.filter(({ scope }) => scope === "outside").map(({ path }) => `--allow ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7)(path)}`);
  return `\`taskfence amend ${paths.length === 0 || paths.length > MAX_POINTS ? "<plan>" : paths.join(" ")}\``;
}
function rollback(breaches2, worktree) {
  const root = worktree === void 0 ? "" : `--root ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7)(worktree)} `;
  const paths = breaches2.map(({ path }) => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7)(path.replace(/^-/, "./-")));
  return `\`taskfence rollback ${root}${paths.length > MAX_POINTS ? "<path>..." : paths.join(" ")}\``;
}
function points(texts2) {
  const more = texts2.length > MAX_POINTS ? [`and ${texts2.length - MAX_POINTS} more`] : [];
  return [...texts2.slice(0, MAX_POINTS), ...more].map((text2) => `- ${text2}`);
}
function lines(texts2) {
  return texts2.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .visible */ .RK).join("\n");
}

// src/fence/notices.ts
var REMEMBERED_MATTERS = 1e3;
var speaks = ({ task, config: config2 }) => (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .modeOf */ .VV)(config2, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task)) !== "observe";
function tellOnce(scene, matters) {
  if (!speaks(scene)) return {};
  const told = new Set(scene.task.told);
  const news = matters.filter(({ about }) => {
    const key = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .fingerprint */ .Rj)(about).slice(0, 12);
    return !told.has(key) && told.add(key);
  });
  if (news.length === 0) return {};
  scene.task.told = [...told].slice(-REMEMBERED_MATTERS);
  return { tellAgent: warning(news.map(({ text: text2 }) => text2)) };
}
function remindOnce(scene) {
  const { task } = scene;
  if (!speaks(scene) || task.state !== "active" || task.reminded === task.revisions.length) return {};
  const left = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .stepsLeft */ .Xf)(task);
  if (left.length === 0) return {};
  task.reminded = task.revisions.length;
  return { remind: reminder(left) };
}

// src/fence/worktrees.ts



// src/fence/worktree-task.ts


// src/fence/worktree-excludes.ts


function excludeWorktrees({ root, isRepository }) {
  if (!isRepository || !(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(root, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_11__/* .AGENT_WORKTREES */ .Z1))) return;
  const file = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .ignoredAmong */ .rO)(root, [`${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_11__/* .AGENT_WORKTREES */ .Z1}/any`]).size === 0 ? (0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_6__/* .gitPath */ .C)(root, "info/exclude") : void 0;
  const rule = `
/${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_11__/* .AGENT_WORKTREES */ .Z1}/
`;
  if (file === void 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.readFileSync)(file, "utf8").includes(rule)) return;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.dirname)(file), { recursive: true });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.appendFileSync)(file, rule);
}

// src/fence/worktree-task.ts
function follow(main, worktree) {
  const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .currentTask */ .$4)(worktree);
  let own = current && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .isOpen */ .nT)(current) ? current : void 0;
  if (own && own.mirrors === void 0) return;
  const source = own?.mirrors === void 0 ? void 0 : (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .readTask */ .gv)(main, own.mirrors);
  if (own && source && !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .isOpen */ .nT)(source)) {
    const [config2, look] = [(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(worktree), _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .BY_PERSON */ .io];
    if (source.state === "completed") (0,_chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_2__/* .complete */ .My)(worktree, own.id, config2, look);
    else (0,_chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_2__/* .revoke */ .r8)(worktree, own.id, config2, look, "The task was withdrawn in the main worktree.");
    own = void 0;
  }
  const leader = own ? source : (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .currentTask */ .$4)(main);
  if (!leader || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .isOpen */ .nT)(leader)) return;
  const copied = own?.revisions.slice(0, leader.revisions.length);
  if (!own) begin(main, leader, worktree);
  else if (JSON.stringify(copied) !== JSON.stringify(leader.revisions)) renew(main, leader, worktree, own);
}
function begin(main, leader, worktree) {
  excludeWorktrees(main);
  const { snapshot, ignored, branch, fork, earlier } = (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_3__/* .readStart */ .H6)(worktree);
  const created = [...leader.created, ...leader.files.filter(({ existed }) => !existed).map(({ path }) => path)];
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .continuation */ .wi)(main, leader, worktree, {
    mirrors: leader.id,
    startCommit: snapshot.head,
    snapshot,
    branch,
    fork,
    created,
    merging: void 0,
    unexported: false,
    files: [],
    hidden: [],
    watching: [],
    calls: [],
    recent: []
  });
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .watchIgnored */ .ep)({ root: worktree.root, task, config: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(worktree) }, ignored, () => false);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.rmSync)((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .checkpointFolder */ .L6)(worktree, task.id), { recursive: true, force: true });
  const { contract } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task);
  (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_3__/* .takeCheckpoint */ .CY)(worktree, task.id, { snapshot, base: fork ?? snapshot.head, own: earlier(), adopted: [], contract });
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .createTask */ .UT)(worktree, task);
}
function renew(main, leader, worktree, own) {
  const { revisions, taskKey, state } = leader;
  const files = own.files.map((file) => ({ ...file, sealed: file.start, unsealedBy: [...file.changedBy] }));
  const changes = { ...own, files, revisions, taskKey, state, sealedReceipts: 0, unexported: true };
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .createTask */ .UT)(worktree, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .continuation */ .wi)(main, leader, worktree, changes));
}

// src/fence/worktrees.ts
function projectOf(main, path) {
  let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(main.root, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_11__/* .AGENT_WORKTREES */ .Z1);
  for (const name of (path === void 0 ? void 0 : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(folder, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .realPath */ .Ye)(path)))?.split("/") ?? []) {
    folder = (0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(folder, name);
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(folder, ".git")) ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .findProject */ .t1)(folder) : void 0;
    if (!found) continue;
    const worktree = { ...found, configRoot: main.root };
    follow(main, worktree);
    return worktree;
  }
  return main;
}

// src/fence/gate.ts
var MAX_PREDICTED_BYTES = 4n * 1024n * 1024n;
var MAX_LOGGED_OBJECTIONS = 50;
function beforeCall(main, call) {
  if (call.action.kind === "harmless") return {};
  if (call.action.kind === "read" && trespass({ call, shell: void 0, targets: [] }) === void 0) return {};
  const project = projectOf(main, placeOf(call));
  const { root } = project;
  const config2 = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(project);
  let task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openTask */ .aS)(project);
  const intent = intentOf(root, call, task, config2);
  const forbidden2 = trespass(intent);
  const objects = task && objectionsTo({ root, task, config: config2 }, intent).length > 0;
  if (task && objects) task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openOnly */ .HC)((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .settle */ .G9)(project, task));
  const changes = mayChange(root, intent);
  if (!task) {
    const needsPlan = config2.requirePlan && changes && intent.shell?.commands.every(({ standing }) => standing === "listed") !== true;
    return forbidden2 ? { deny: forbidden2 } : needsPlan ? { deny: PLAN_REQUIRED } : {};
  }
  if (!forbidden2 && !objects && !changes) return {};
  if (intent.shell) excludeWorktrees(project);
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .updateTask */ .lC)(project, task.id, (draft) => {
    const scene = { root, task: draft, config: config2 };
    const mode = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__/* .modeOf */ .VV)(config2, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(draft));
    const opened = describe(root, intent);
    draft.calls = draft.calls.filter(({ key }) => key !== opened.key);
    if (call.replaces !== void 0) draft.calls = draft.calls.filter((open) => open.call !== call.replaces);
    const look = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .during */ .iW)(call);
    if (changes && !objects) opened.found = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .glanceBefore */ .S7)(root, draft, opened, look.isRunning);
    if (changes && !opened.found) {
      (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .noteLook */ ._P)(root, draft, opened);
      (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .observe */ .lB)(scene, look);
    }
    const objections = objectionsTo(scene, intent);
    const refused = mode === "strict" ? objections.filter(({ ruling }) => !ruling?.doubtful) : [];
    const stopped = changes && draft.state === "violated" ? violation((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .breaches */ .aM)(draft, config2), draft.mirrors && root) : void 0;
    const deny = forbidden2 ?? stopped ?? (refused.length > 0 ? refusal(draft, refused) : void 0);
    if (deny !== void 0) {
      recordRefusal(draft, opened, mode === "strict" ? refused : objections);
      return { deny };
    }
    if (changes) admit(scene, intent, opened);
    return tellOnce(scene, objections.map(matterOf));
  }).result;
}
function afterCall(main, call, end) {
  if (call.action.kind === "harmless" || call.action.kind === "read") return {};
  const project = projectOf(main, placeOf(call));
  const { root } = project;
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openTask */ .aS)(project);
  if (!task) return leftBehind(project, call);
  const config2 = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(project);
  const intent = intentOf(root, call, task, config2);
  const key = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(call);
  const looks = mayChange(root, intent) || task.calls.some((open) => open.key === key);
  if (!looks && !intent.shell) return {};
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .updateTask */ .lC)(project, task.id, (draft) => {
    const open = draft.calls.find((each2) => each2.key === key);
    if (!open && draft.recent.includes(key)) return {};
    const ended = { call: open ?? describe(root, intent), ...end };
    if (!looks) {
      (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .recordCall */ .Cu)(draft, ended.call, end);
      return {};
    }
    const wasViolated = draft.state === "violated";
    const scene = { root, task: draft, config: config2 };
    const strays = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .observe */ .lB)(scene, { ...(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .during */ .iW)(call), ended }).filter(_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .isStray */ .oA);
    recordUnapproved(draft, ended.call);
    if (draft.state === "violated" && !wasViolated) {
      const message = violation((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .breaches */ .aM)(draft, config2), draft.mirrors && root);
      return { tellAgent: message, tellPerson: message };
    }
    const found = strays.map((ruling) => ({ ruling, text: `That call changed ${ruling.path}, but ${ruling.reason}.` }));
    return tellOnce(scene, [...found.map(matterOf), ...(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .orderMatters */ .PA)(draft)]);
  }).result;
}
var placeOf = ({ action, cwd }) => action.kind === "edit" ? action.files[0]?.path : cwd;
function matterOf({ text: text2, ruling, program: program2 }) {
  return { about: ruling ? `file ${ruling.path}` : program2 === void 0 ? text2 : `program ${program2}`, text: text2 };
}
function leftBehind(project, call) {
  const asleep = call.action.kind === "shell" ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .sleepingTask */ .J6)(project) : void 0;
  const open = asleep?.calls.find(({ key }) => key === (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(call));
  if (!asleep || !open) return {};
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .updateTask */ .lC)(project, asleep.id, (task) => {
    task.calls = task.calls.filter(({ key }) => key !== open.key);
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .recordCall */ .Cu)(task, open, { outcome: "ran" });
  });
  const message = asleepNotice(asleep);
  return { tellAgent: message, tellPerson: message };
}
function describe(root, { call, shell, targets: targets2 }) {
  if (call.action.kind === "edit")
    return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openCall */ .LJ)(call, { paths: [...new Set(targets2.flatMap(({ path }) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(root, path) ?? []))] });
  const commands = shell?.commands.map(({ program: program2, standing, rule }) => ({ program: program2, standing, rule }));
  const mayRunTaskfence = shell?.commits || call.action.kind === "shell" && /taskfence/i.test(call.action.line);
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openCall */ .LJ)(call, commands ? { commands, mayRunTaskfence } : {});
}
function admit({ root, task }, { call: { action }, targets: targets2 }, opened) {
  const [target] = targets2;
  const stats = target && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .statOf */ ._N)(target.path);
  if (action.kind === "edit" && action.result && target && (!stats || stats.isFile() && stats.size < MAX_PREDICTED_BYTES)) {
    opened.result = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .fingerprint */ .Rj)(action.result(stats ? (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.readFileSync)(target.path, "utf8") : ""));
  }
  const absent = targets2.filter(({ path, effect }) => effect === "write" && !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .statOf */ ._N)(path));
  task.created = [.../* @__PURE__ */ new Set([...task.created, ...absent.flatMap(({ path }) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(root, path) ?? [])])];
  const named2 = targets2.flatMap(({ path, effect }) => effect !== "mkdir" && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)(root, path) || []);
  if (!opened.found) (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .watchNamed */ .lY)(root, task, named2);
  task.calls.push(opened);
  task.recent = task.recent.filter((key) => key !== opened.key);
}
function recordRefusal(task, call, all) {
  if (task.recent.includes(call.key)) return;
  const objections = all.slice(0, MAX_LOGGED_OBJECTIONS);
  const rulings = objections.flatMap(({ ruling }) => ruling ? [{ ...ruling, path: ruling.path.toWellFormed() }] : []);
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .recordCall */ .Cu)(task, call, { outcome: "blocked", changes: rulings.map(({ path, change }) => ({ path, change })) });
  for (const { path, change, scope } of rulings) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .addDrift */ .Z3)(task, { ...(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .strayDrift */ .ZI)(path, change, scope), blocked: true });
  for (const { program: program2 } of objections)
    if (program2 !== void 0) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .addDrift */ .Z3)(task, { verdict: "EXTRA", blocked: true, program: program2 });
  task.unexported = true;
}
function recordUnapproved(task, { commands = [] }) {
  const programs = new Set(commands.filter(({ standing }) => standing === "unapproved").map(({ program: program2 }) => program2));
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .latestTerms */ .v$)(task).kind === "inferred" && programs.size > 0) {
    for (const logged of task.extraPrograms ?? []) programs.delete(logged);
    task.extraPrograms = [...task.extraPrograms ?? [], ...programs];
  }
  for (const program2 of programs) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .addDrift */ .Z3)(task, { verdict: "EXTRA", blocked: false, program: program2 });
}

// src/fence/turn.ts
function startTurn(main, { cwd }) {
  for (const project of /* @__PURE__ */ new Set([main, projectOf(main, cwd)])) {
    const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openTask */ .aS)(project);
    if (!task || task.calls.length === 0) continue;
    const config2 = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(project);
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .updateTask */ .lC)(project, task.id, (draft) => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .observe */ .lB)({ root: project.root, task: draft, config: config2 }, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .BY_PERSON */ .io));
  }
}
function endTurn(main, call, { mayRemind }) {
  const here = projectOf(main, call.cwd);
  if (here !== main) finish(main, call, false);
  return finish(here, call, mayRemind);
}
function finish(project, call, mayRemind) {
  const { agent } = call;
  const open = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .openTask */ .aS)(project);
  if (!open) return {};
  const config2 = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .loadConfig */ .Z9)(project);
  const { task: seen, result } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__/* .updateTask */ .lC)(project, open.id, (task) => {
    const scene = { root: project.root, task, config: config2 };
    if (call.overlaps && task.calls.length > 0) (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .observe */ .lB)(scene, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .during */ .iW)(call));
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .observe */ .lB)(scene, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .heardFrom */ .Z3)(agent));
    return mayRemind && !isShelved(task) ? remindOnce(scene) : {};
  });
  const isDue = seen.unexported && !isShelved(seen);
  const settled = isDue ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .settle */ .G9)(project, seen) : seen;
  const exported = isDue ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .exportIfDue */ .eB)(project, settled, config2, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__/* .heardFrom */ .Z3)(agent)) : void 0;
  (0,_chunk_K5HEHIFY_js__WEBPACK_IMPORTED_MODULE_0__/* .saveReport */ .a5)(project, exported?.task ?? settled, config2);
  return result;
}
function isShelved({ snapshot, exportedHead, files }) {
  const dirty = new Set((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .uncommitted */ .SU)(snapshot));
  const isQuiet = files.every(({ path }) => !dirty.has(path));
  return exportedHead === snapshot.head && isQuiet && files.some(({ sealed, now }) => sealed !== now);
}

// src/hosts/deadline.ts

var WATCHDOG = '{ sleep "$0" && kill -KILL $PPID; } & read -r _; kill 0';
function within(seconds, project, work) {
  const asked = Number(process.env.TASKFENCE_HOOK_DEADLINE);
  const limit = asked > 0 ? Math.min(asked, seconds) : seconds;
  const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_18__.spawn)("/bin/sh", ["-c", WATCHDOG, String(limit)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"]
  });
  watchdog.unref();
  try {
    if (!failsClosed(project)) watchdog.stdin.destroy();
    return work();
  } finally {
    watchdog.stdin.destroy();
  }
}

// src/hosts/fired.ts


var markOf = ({ store }, host) => (0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(store, `fired-${host}`);
function noteFired(project, host) {
  try {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)(project.store)) {
      (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .prepareState */ .VE)(project);
      (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.mkdirSync)(project.store, { recursive: true, mode: 448 });
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.writeFileSync)(markOf(project, host), "", { mode: 384 });
  } catch {
  }
}
function lastFired(project, host) {
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_13__.statSync)(markOf(project, host), { throwIfNoEntry: false })?.mtime;
}

// src/hosts/reply.ts
function jsonReply(output) {
  const json = JSON.stringify(output);
  return { stdout: json === "{}" ? "" : `${json}
`, stderr: "", exitCode: 0 };
}
function hookOutput(event, answer) {
  const { deny, ask, input, tellAgent, tellPerson, remind } = answer;
  const specific = {
    ...ask !== void 0 && { permissionDecision: "ask", permissionDecisionReason: ask, updatedInput: input },
    ...deny !== void 0 && { permissionDecision: "deny", permissionDecisionReason: deny },
    ...tellAgent !== void 0 && { additionalContext: tellAgent }
  };
  return jsonReply({
    ...remind !== void 0 && { decision: "block", reason: remind },
    systemMessage: tellPerson,
    ...Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName: event, ...specific } }
  });
}
function failure(error) {
  const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .asTaskfenceError */ .HR)(error);
  return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .visible */ .RK)(`Taskfence could not check this: ${message} ${remedy}`);
}
function notAnEvent(project, title) {
  const error = new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .TaskfenceError */ .z7(
    "invalid-payload",
    `The hook's input is not an event from ${title}.`,
    `Run this command only as a hook of ${title}.`
  );
  return { stdout: "", stderr: `${failure(error)}
`, exitCode: failsClosed(project) ? 2 : 0 };
}

// src/hosts/event.ts
function answerAt(project, moment, call) {
  noteFired(project, call.host);
  try {
    return consult(project, moment, call);
  } catch (error) {
    const message = failure(error);
    return moment.at === "before" ? unjudged(project, call, message) : { tellPerson: message };
  }
}
function answerInTime(seconds, project, moment, call) {
  const answer = () => answerAt(project, moment, call);
  const isAtStake = moment.at === "before" && call.action.kind !== "read" && call.action.kind !== "harmless";
  return isAtStake ? within(seconds, project, answer) : answer();
}
function consult(project, moment, call) {
  if (moment.at === "before") return beforeCall(project, call);
  if (moment.at === "after") return afterCall(project, call, { outcome: moment.outcome, exit: moment.exit });
  if (moment.at === "stop") return endTurn(project, call, moment);
  if (moment.at === "session") return briefing(project);
  if (moment.at === "prompt") startTurn(project, call);
  return {};
}

// src/hosts/copilot.ts
var DEADLINE_SECONDS = 25;
var HARMLESS_TOOLS = `Agent Task AskUserQuestion TodoWrite WebFetch WebSearch Skill skill sql session_store_sql
  read_bash stop_bash list_bash read_agent list_agents write_agent fetch_copilot_cli_documentation
  report_intent ask_user update_todo exit_plan_mode task_complete store_memory web_fetch web_search`;
var FIELDS = {
  cwd: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
  agent_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
  tool_name: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
  tool_input: (value) => value,
  tool_result: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .fields */ .OA
};
var copilotFolder = () => (0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(process.env.COPILOT_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_15__.homedir)(), ".copilot"));
function copilotHook(json, root) {
  const payload = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .readFields */ .qU)(json, ["hook_event_name"], FIELDS);
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .assumeProject */ .cR)(root ?? (process.env.COPILOT_PROJECT_DIR || payload?.cwd) ?? ".");
  if (!project) return jsonReply({});
  if (!payload) return notAnEvent(project, "Copilot CLI");
  const { cwd = project.root } = payload;
  const { deny, tellAgent, tellPerson, remind } = answerInTime(DEADLINE_SECONDS, project, momentOf(payload), {
    host: "copilot",
    tool: payload.tool_name ?? "unnamed",
    id: void 0,
    agent: payload.agent_id ?? "main",
    overlaps: true,
    cwd,
    action: actionOf(payload, cwd),
    isHostFile: (path) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(copilotFolder(), "session-state")), path) !== void 0
  });
  return jsonReply({
    ...deny !== void 0 && { permissionDecision: "deny", permissionDecisionReason: deny },
    ...remind !== void 0 && { decision: "block", reason: remind },
    // A hook has no way to the person but through the model.
    additionalContext: tellAgent ?? (deny === void 0 && tellPerson ? `${tellPerson} Tell the user.` : void 0)
  });
}
function momentOf({ hook_event_name: event, agent_id, tool_result }) {
  if (event === "PreToolUse") return { at: "before" };
  if (event === "PostToolUseFailure") return { at: "after", outcome: "failed" };
  if (event === "PostToolUse") {
    const code = /exit code (\d{1,3})>$/.exec((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)(tool_result.text_result_for_llm) ?? "")?.[1];
    const exit = code === void 0 ? void 0 : Number(code);
    return { at: "after", outcome: exit ? "failed" : "ran", exit };
  }
  if (event === "Stop") return { at: "stop", mayRemind: agent_id === void 0 };
  if (event === "SessionStart") return { at: "session" };
  return { at: event === "UserPromptSubmit" && agent_id === void 0 ? "prompt" : "other" };
}
function actionOf({ tool_name: tool, tool_input }, cwd) {
  const input = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .fields */ .OA)(tool_input);
  const locate2 = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(cwd, withHome(path));
  if (tool === void 0) return lacking("tool name");
  if (tool === "Bash") return running(input.command);
  if (tool === "Write" || tool === "Edit") {
    const patch = typeof tool_input === "string" ? tool_input : input.input ?? input.patch;
    if (patch !== void 0 && input.path === void 0) return patching(patch, locate2);
    if (input.command === "view") return reading(input.path, locate2);
    return writing(input.path, locate2, { content: input.file_text, old: input.old_str, fresh: input.new_str });
  }
  if (isAmong("Read Glob Grep rg lsp", tool)) return reading(input.path ?? [input.paths].flat()[0], locate2);
  if (tool === "write_bash") return { kind: "opaque", code: (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)(input.input) ?? "" };
  return isAmong(HARMLESS_TOOLS, tool) ? HARMLESS : UNKNOWN;
}

// src/hosts/pi.ts



// src/hosts/pi-commands.ts
var USAGE = "Usage: /taskfence approve <plan> | amend | status | report | rollback | sign | complete | revoke <reason>";
var NEEDS_ANSWER = "taskfence: This needs your answer";
function typedInPi(project, { at, cwd, input }) {
  if (at !== "command") return void 0;
  const [, name = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(input.typed)?.trim() ?? "") ?? [];
  if (!isAmong("approve amend status report rollback sign complete revoke", name)) return { tellPerson: USAGE };
  const words = name === "revoke" ? (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(rest) : (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(rest).map((word) => word.replace(/^@(?=.*\.md$)/, ""));
  const args = [name, ...words];
  const { stdout, stderr } = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_1__/* .runCli */ .ak)(project, args, { cwd });
  const question = stderr.indexOf(NEEDS_ANSWER);
  if (question < 0) return { tellPerson: `${stdout}${stderr}`.trim() };
  const preview = `${stdout}${stderr.slice(0, question)}`.trim();
  if (input.confirmed !== preview) return { confirm: preview };
  const result = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_1__/* .cliOutput */ .UZ)(project, [...args, "--yes"], cwd);
  return { tellPerson: result, tellAgent: `The user ran /taskfence ${name}. Its result:
${result}` };
}

// src/hosts/pi.ts
var PI = {
  name: "pi",
  title: "Pi",
  read: (tool, input, cwd) => ({ action: actionOf2(tool, input, cwd), cwd }),
  isHostFile: () => false,
  special: typedInPi
};
function plainPath(given) {
  const path = given.replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ");
  try {
    return /^file:\/\//i.test(path) ? (0,node_url__WEBPACK_IMPORTED_MODULE_19__.fileURLToPath)(path).replaceAll("\0", "") : path;
  } catch {
    return path;
  }
}
function actionOf2(tool, input, cwd) {
  const locate2 = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(cwd, withHome(plainPath(path.replace(/^@/, ""))));
  if (tool === "write") return writing(input.path, locate2, { content: input.content });
  if (tool === "edit") return writing(input.path, locate2);
  if (tool === "bash") return running(input.command);
  if (isAmong("read grep find ls", tool)) return reading(input.path, locate2);
  return isAmong("codemode tool_search", tool) ? HARMLESS : UNKNOWN;
}

// src/hosts/omp.ts



// src/hosts/omp-edit.ts
function editsOf({ input, path, edits }) {
  if (typeof input === "string") {
    const patch = readPatch(input);
    return patch.length > 0 ? patch : sectionsOf(input).flatMap(effectsOf);
  }
  if (typeof path !== "string") return [];
  const entries = Array.isArray(edits) && edits.length > 0 ? edits.map((entry) => (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .fields */ .OA)(entry)) : [{}];
  return entries.flatMap(
    ({ op, rename }) => effectsOf({ path, isRemoved: op === "delete", movesTo: op === "create" ? void 0 : (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(rename) })
  );
}
function sectionsOf(input) {
  const lines2 = input.split("\n").map((line) => line.trim());
  const tagged = lines2.flatMap((line) => /^<SM:EDIT\b.*?\bpath=(["'])(.+?)\1/i.exec(line)?.[2] ?? []);
  if (tagged.length > 0) return tagged.map((path) => ({ path }));
  const sections = [];
  for (const line of lines2) {
    const open = sections.at(-1);
    if (line.startsWith("[") && line.endsWith("]")) {
      sections.push({ path: unquoted2(line.slice(1, -1).replace(/#[\da-f]{4}$/i, "")) });
    } else if (open && /^REM\b/.test(line)) open.isRemoved = true;
    else if (open && /^MV\s/.test(line)) open.movesTo = unquoted2(line.slice(2));
  }
  return sections;
}
var unquoted2 = (word) => word.trim().replace(/^(["'])(.*)\1$/s, "$2");
function effectsOf({ path, isRemoved, movesTo }) {
  const isGone = isRemoved || movesTo !== void 0 && movesTo !== path;
  const own = { path, effect: isGone ? "delete" : "write" };
  return movesTo === void 0 ? [own] : [own, { path: movesTo, effect: "write" }];
}

// src/hosts/omp.ts
var HARMLESS_TOOLS2 = `task yield ask todo goal think web_search checkpoint rewind context_notes new_context
  memory_edit retain recall reflect ast_edit`;
function ompFolder() {
  const { PI_CODING_AGENT_DIR: own, PI_CONFIG_DIR: name } = process.env;
  return (0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(own || (0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_15__.homedir)(), name || ".omp", "agent"));
}
var OMP = {
  name: "omp",
  title: "OMP",
  read: (tool, input, cwd) => ({
    action: actionOf3(tool, input, cwd),
    cwd: isAmong("bash hub", tool) && isPath(input.cwd) ? located(input.cwd, cwd) : cwd
  }),
  isHostFile: (path) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .inside */ .nx)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(ompFolder(), "sessions")), path) !== void 0,
  special: typedInPi
};
function actionOf3(tool, input, cwd) {
  const locate2 = (path2) => located(path2, cwd);
  const { path, op } = input;
  switch (tool) {
    case "write": {
      if (!isPath(path)) return lacking("path");
      const file = path.replace(/(\.(zip|tar|tgz|tar\.gz|db3?|sqlite3?)):.*/is, "$1");
      return atAddress(path) ?? writing(file, locate2, { content: input.content });
    }
    case "edit":
    case "apply_patch": {
      const edits = editsOf(input);
      const files = edits.filter((edit) => atAddress(edit.path) !== HARMLESS);
      if (files.some((edit) => atAddress(edit.path))) return UNKNOWN;
      return edits.length > 0 && files.length === 0 ? HARMLESS : editing(files, locate2);
    }
    case "bash":
      return typeof input.command === "string" ? running(exportsOf(input) + input.command) : lacking("command");
    case "hub":
      if (op === "start") return started(input);
      return op === "restart" || op === "send" && input.name !== void 0 ? opaque(input.text) : HARMLESS;
    case "eval":
      return opaque(input.code);
    case "lsp":
      return isAmong("rename rename_file code_actions request", (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)(input.action) ?? "") ? opaque() : HARMLESS;
    case "github":
      return /^(repo_view|file_read|run_watch|search_\w+)$/.test((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)(op) ?? "") ? HARMLESS : UNKNOWN;
    default:
      if (isAmong("read grep glob ast_grep", tool)) return reading(path, locate2);
      return isAmong(HARMLESS_TOOLS2, tool) ? HARMLESS : UNKNOWN;
  }
}
var opaque = (code) => ({ kind: "opaque", code: (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)(code) ?? "" });
var unwrapped = (path) => /^\[([^#]+)(#[\da-f]{4})?\]$/i.exec(path.trimEnd())?.[1] ?? path;
function located(given, cwd) {
  const bare = unwrapped(given).replace(/^:(?=[/~]|\.\.?\/)/, "");
  const path = plainPath(bare.replace(/^@(?=\/|~\/|~$)/, ""));
  if (/^\/+$/.test(path)) return cwd;
  return path.startsWith("~") ? (0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_15__.homedir)(), path.slice(1)) : (0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(cwd, path);
}
function atAddress(given) {
  const address = unwrapped(given).toLowerCase();
  if (/^(xd:\/\/resolve|conflict:\/\/)/.test(address)) return opaque();
  if (/^(@?local:\/|xd:\/\/)/.test(address)) return HARMLESS;
  return /^(?!file:)[a-z]+:\/\//.test(address) ? UNKNOWN : void 0;
}
function exportsOf({ env: env2 }) {
  return Object.entries((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .fields */ .OA)(env2)).map(([name, value]) => `export ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7)(name)}=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7)((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq)(value) ?? "")}
`).join("");
}
function started(input) {
  const argv = [input.application, input.args ?? []].flat();
  if (!argv.every((word) => typeof word === "string")) return lacking("command");
  return running(exportsOf(input) + argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7).join(" "));
}




/***/ }),

/***/ 5352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ gitPath),
/* harmony export */   W: () => (/* binding */ gitFolders)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



// src/git/hooks.ts

function gitFolders(root) {
  const guarded = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .guardedRepository */ .xd)(root);
  if (guarded) return { hooks: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(guarded.common, "hooks"), common: guarded.common };
  const hooks = gitPath(root, "hooks");
  const common = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(root, ["rev-parse", "--git-common-dir"]);
  return hooks === void 0 || common === void 0 ? void 0 : { hooks, common: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, common) };
}
function gitPath(root, name) {
  const path = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(root, ["rev-parse", "--git-path", name]);
  return path === void 0 ? void 0 : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path);
}




/***/ }),

/***/ 3357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   Qt: () => (/* binding */ publishableArguments),
/* harmony export */   g$: () => (/* binding */ publishable),
/* harmony export */   wr: () => (/* binding */ relativize)
/* harmony export */ });
// src/evidence/privacy.ts
var MASK = "[redacted]";
var SECRETS = [
  /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\sA-Za-z0-9+/=:,\\]|-(?!-))*(?:-----END [A-Z ]{0,50}-----)?/g,
  /\b()(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{30,}|pypi-[\w-]{50,})/g,
  /\b()(?:sk-(?=[\w-]{0,200}\d)[\w-]{24,}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_\w{24,}|hf_[A-Za-z0-9]{30,})/g,
  /\b()(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{35}|xox[abeprs]-[\w-]{10,}|SG\.[\w-]{16,}\.[\w-]{16,})/g,
  /(?<![\w-])()eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(:\/\/[^\s:/@]{0,100}:)(?![$<{*])[^\s/@]{1,200}(?=@)/g,
  /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,200}\d)[\w.~+/-]{20,}=*/g,
  /(\s(?:-u|--user)[ =]["']?[\w.@-]{1,100}:)(?![$<{*]|\d{1,6}\b)[^\s"'`]{1,200}/g,
  /(--(?:[a-z]{1,20}-)?(?:password|passwd|secret|token|api-?key)(?:[ =]["']?|",\s{0,40}"))(?![$<{*[-])[^\s"'`]{6,500}/gi,
  /((?:password|passwd|passphrase|secret)["']?[ \t]{0,5}[:=][ \t]{0,5}["'])(?![$<{*[])[^"'\n]{6,500}/gi,
  // Any other value counts when it has a digit and is not a file name or a call, as `token = readToken2()` is.
  /((?:secret|password|passwd|token|credentials?|[_ .-]key|(?:api|access|private|secret)key)["'`*]{0,3}[ \t]{0,5}[:=]\*{0,2}[ \t]{0,5}["'`]?)(?=[\w+/=!@#%^&.-]{0,200}\d)[\w+/=!@#%^&-]{8,500}(?:\.(?=[\w-]{0,200}\d)[\w-]{6,500}){0,4}(?![\w+/=!@#%^&(-]|\.\w)/gi
];
function relativize(text, { roots, home }) {
  const swap = (from, folder, below, alone) => {
    if (folder.length <= 1) return from;
    const literal = folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pattern = new RegExp(`(?:file://|(?<![\\w.~-]))${literal}(/(?=[^\\s"'\`])|/?(?![\\w-]|\\.\\w))`, "g");
    return from.replace(
      pattern,
      (match, slash, offset) => slash !== "" && /[^\s"'`]/.test(from[offset + match.length] ?? " ") ? below : alone
    );
  };
  const fromHome = roots.filter((root) => root.startsWith(`${home}/`)).map((root) => `~${root.slice(home.length)}`);
  const relative = [...roots, ...fromHome].reduce((sofar, root) => swap(sofar, root, "", "."), text);
  return swap(relative, home, "~/", "~");
}
function redact(text) {
  const masked = SECRETS.reduce(
    (sofar, pattern) => sofar.replace(pattern, (match, kept) => kept + MASK + match.replace(/[^\n]/g, "")),
    text
  );
  if (masked === text) return { text, lines: [] };
  const before = text.split("\n");
  const lines = masked.split("\n").flatMap((line, index) => line !== before[index] && line.includes(MASK) ? [index + 1] : []);
  return { text: masked, lines };
}
function publishable(text, places) {
  return redact(relativize(text.toWellFormed(), places)).text;
}
function publishableArguments(argv, places) {
  return argv.map((argument, index) => {
    const flag = ` ${argv[index - 1] ?? ""} `;
    const together = /^ -[\w-]+ $/.test(flag) ? publishable(flag + argument, places) : "";
    return together.startsWith(flag) ? together.slice(flag.length) : publishable(argument, places);
  });
}




/***/ }),

/***/ 2130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   UZ: () => (/* binding */ cliOutput),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ak: () => (/* binding */ runCli)
/* harmony export */ });
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);



// src/hosts/cli.ts



var MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
function runCli({ root }, args, { input = "", cwd = root } = {}) {
  const cli = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(process.argv[1] ?? "."), "../../cli/index.js");
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(cli)) throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7("no-cli", `${cli} is missing.`, "Install Taskfence again.");
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .HOST_MARKS */ .Am.includes(name)));
  const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_2__.spawnSync)(process.execPath, [cli, "--root", root, ...args], {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES
  });
  if (error) throw error;
  return { ok: status === 0, stdout, stderr };
}
function cliOutput(project, args, cwd) {
  const { stdout, stderr } = runCli(project, args, { cwd });
  return `${stdout}${stderr}`.trim();
}
function wordsOf(typed) {
  const words = typed.match(/(?:'[^']*'|"[^"]*"|\\.|\S)+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"));
}
function reasonOf(typed) {
  return typed.startsWith("--") ? wordsOf(typed) : ["--reason", typed];
}




/***/ }),

/***/ 7556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ makeWay),
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   hh: () => (/* binding */ checkOpen),
/* harmony export */   r8: () => (/* binding */ revoke)
/* harmony export */ });
/* harmony import */ var _chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3357);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2627);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6502);





// src/fence/close.ts
function complete(project, id, config, look) {
  return close(project, id, config, look, (task) => {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .skipUntouched */ .ZY)(task);
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(task, "completed");
  });
}
function makeWay(project, id, config, look) {
  const task = complete(project, id, config, look);
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isSigned */ .JI)(task) || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .leftNoTrace */ .m8)(task)) (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .exportIfDue */ .eB)(project, task, config, look);
}
function revoke(project, id, config, look, reason) {
  return close(project, id, config, look, (task) => {
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(task, "revoked", (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_3__/* .publishable */ .g$)(reason, project.places));
    task.unexported = true;
  });
}
function checkOpen(task) {
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task)) return;
  const state = task.state.replace("_", " ");
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskfenceError */ .z7(
    "task-closed",
    `Task ${task.id} is already ${state}.`,
    "Start a new one with `taskfence approve <plan>`."
  );
}
function close(project, id, config, look, end) {
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .updateTask */ .lC)(project, id, (task) => {
    checkOpen(task);
    const scene = { root: project.root, task, config };
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .observe */ .lB)(scene, look);
    task.calls = [];
    end(task);
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .seal */ .od)(scene, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTaskKey */ .ZB)(project, task), task.files);
  }).task;
}




/***/ }),

/***/ 4081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Y3: () => (/* binding */ isPlanBeingWritten),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   qU: () => (/* binding */ readFields),
/* harmony export */   ru: () => (/* binding */ claudeFolder),
/* harmony export */   sS: () => (/* binding */ carriedPlan),
/* harmony export */   tK: () => (/* binding */ isClaudeFile)
/* harmony export */ });
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1946);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8691);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);



// src/hosts/payload.ts
var text = (value) => typeof value === "string" ? value : void 0;
var flag = (value) => value === true;
var integer = (value) => Number.isSafeInteger(value) ? Number(value) : void 0;
var list = (value) => Array.isArray(value) ? value : [];
var fields = (value) => typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
function readFields(json, needed, readers) {
  const given = fields(json);
  if (needed.some((name) => text(given[name]) === void 0)) return void 0;
  const read = Object.entries(readers).map(([name, reader]) => [name, reader(given[name])]);
  return Object.fromEntries([...needed.map((name) => [name, given[name]]), ...read]);
}
function parseJson(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return void 0;
  }
}
var textOf = (value) => typeof value === "string" && value.trim() !== "" ? value : void 0;

// src/hosts/claude-files.ts




// src/hosts/claude-transcript.ts

var carriedSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc)({ type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz)("user"), planContent: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP)() });
var planModeSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc)({ attachment: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc)({ type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz)("plan_mode"), planFilePath: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP)() }) });
function carriedPlan(transcript) {
  return entries(transcript, "planContent", carriedSchema)[0]?.planContent;
}
function assignedPlanFile(transcript) {
  return entries(transcript, "planFilePath", planModeSchema).at(-1)?.attachment.planFilePath;
}
function entries(transcript, field, schema) {
  if (transcript === void 0 || !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(transcript)?.isFile()) return [];
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(transcript, "utf8").split("\n").filter((line) => line.includes(`"${field}"`)).flatMap((line) => {
    try {
      return [schema.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}

// src/hosts/claude-files.ts
var claudeFolder = () => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(process.env.CLAUDE_CONFIG_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)(), ".claude"));
function isClaudeFile(path) {
  const temporary = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(process.env.CLAUDE_CODE_TMPDIR || "/tmp", `claude-${process.getuid?.()}`));
  const own = /^(plans|agent-memory|projects\/[^/]+\/memory)(\/|$)/;
  return own.test((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(claudeFolder()), path) ?? "") || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)(temporary, path) !== void 0;
}
function isPlanBeingWritten(path, payload, root) {
  if (payload.permission_mode !== "plan" || !path.endsWith(".md")) return false;
  const assigned = assignedPlanFile(payload.transcript_path);
  if (assigned !== void 0 && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(assigned) === path) return true;
  const folder = assigned === void 0 ? plansDirectory(process.env.CLAUDE_PROJECT_DIR || root) : (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(assigned);
  const isOwnName = assigned === void 0 || path.startsWith((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(assigned).replace(/\.md$/, "-agent-"));
  return folder !== void 0 && (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path) === (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(folder) && isOwnName;
}
function plansDirectory(start) {
  const files = [".claude/settings.local.json", ".claude/settings.json"].map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(start, file));
  for (const file of [...files, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(claudeFolder(), "settings.json")]) {
    try {
      const folder = text(fields(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(file, "utf8"))).plansDirectory);
      if (folder !== void 0) return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(start, folder);
    } catch {
    }
  }
  return void 0;
}




/***/ }),

/***/ 2690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ takeCheckpoint),
/* harmony export */   H6: () => (/* binding */ readStart),
/* harmony export */   M8: () => (/* binding */ checkedOut),
/* harmony export */   Oz: () => (/* binding */ ROLLBACKS),
/* harmony export */   SQ: () => (/* binding */ scan),
/* harmony export */   SR: () => (/* binding */ approve),
/* harmony export */   Zc: () => (/* binding */ renewKey),
/* harmony export */   c: () => (/* binding */ checkAmendable),
/* harmony export */   eI: () => (/* binding */ amend),
/* harmony export */   iD: () => (/* binding */ mergeBytes),
/* harmony export */   qX: () => (/* binding */ isRestorable)
/* harmony export */ });
/* harmony import */ var _chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3357);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9089);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6760);









// src/fence/approve.ts


// src/fence/checkpoint/prune.ts


var ROLLBACKS = "rollbacks";
var KEPT_NEWEST = 5;
var KEPT_AFTER_ROLLBACK_MS = 30 * 24 * 36e5;
function pruneCheckpoints(project) {
  const parent = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .checkpointsFolder */ .mE)(project);
  const changedAt = (...names) => (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(parent, ...names), { throwIfNoEntry: false })?.mtimeMs;
  const older = (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => ({ name, takenAt: changedAt(name, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0) ?? changedAt(name) ?? 0 })).sort((a, b) => b.takenAt - a.takenAt).slice(KEPT_NEWEST);
  const ids = older.length === 0 ? [] : (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(project.store, "tasks"));
  for (const { name } of older) {
    if (Date.now() - (changedAt(name, ROLLBACKS) ?? 0) < KEPT_AFTER_ROLLBACK_MS) continue;
    try {
      if (ids.some((id) => (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(id) === name && isAtWork(project, id))) continue;
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(parent, name, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0), { force: true });
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(parent, name), { recursive: true, force: true });
    } catch {
    }
  }
}
function isAtWork(project, id) {
  const task = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readTask */ .gv)(project, id);
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(task) && (task.branch === null || (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(project.root, task.branch) !== void 0);
}

// src/fence/checkpoint/take.ts



// src/git/archive-listing.ts
function listWorktree(root) {
  const flags = ["--ignored=matching", "--untracked-files=all", "--no-renames", "--ignore-submodules=all"];
  const files = /* @__PURE__ */ new Set();
  const closed = /* @__PURE__ */ new Set();
  for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(root, ["ls-files", "--stage", "-z"])) {
    (record.startsWith("160000") ? closed : files).add(record.slice(record.indexOf("	") + 1));
  }
  for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(root, ["status", "--porcelain", "-z", ...flags])) {
    if (!/^[?!]/.test(record)) continue;
    if (record.endsWith("/")) closed.add(record.slice(3, -1));
    else files.add(record.slice(3));
  }
  return { files: [...files], closed: [...closed] };
}
function untrackedFolders(root) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(root, ["ls-files", "-z", "--others", "--directory", "--exclude-standard"]).filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
}

// src/git/archive.ts


function objectStore(root) {
  const lines = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, ["rev-parse", "--show-object-format", "--git-path", "objects/pack"]).toString();
  const end = lines.indexOf("\n");
  return { hash: lines.startsWith("sha256") ? "sha256" : "sha1", packs: (0,node_path__WEBPACK_IMPORTED_MODULE_8__.resolve)(root, lines.slice(end + 1, -1)) };
}
function archivePacks(packs, hash, folder) {
  const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.existsSync)(packs) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)(packs).filter((name) => /^[^.].*\.pack$/.test(name)) : [];
  if (names.length === 0) return false;
  const gitFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, ".git");
  const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "objects/pack");
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.mkdirSync)(kept, { recursive: true });
  try {
    for (const name of names.flatMap((pack) => [pack, pack.replace(/pack$/, "idx")])) {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.linkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(packs, name), (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(kept, name));
    }
  } catch {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)(folder, { recursive: true, force: true });
    return false;
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "refs"));
  const config = `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${hash}
`;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "config"), config, { flush: true });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "HEAD"), "ref: refs/heads/none\n", { flush: true });
  return true;
}
function checkedOut(root, path, version) {
  const how = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Ze)(version) ? ["--filters", `--path=${path}`] : ["blob"];
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(root, ["cat-file", ...how, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(version)]);
  return result.status === 0 ? result.stdout : void 0;
}
function mergeBytes(root, ours, base, theirs) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .inScratch */ .QZ)((folder) => {
    const files = Object.entries({ ours, base, theirs }).map(([name, bytes]) => {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, name), bytes);
      return (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, name);
    });
    const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(root, ["merge-file", "-p", ...files]);
    return result.status === 0 ? result.stdout : void 0;
  });
}

// src/fence/checkpoint/scan.ts
var MAX_NAMED_FILES = 1e4;
function scan(root, disk, selectors) {
  const listing = listWorktree(root);
  const closed = new Set(listing.closed);
  const files = new Set(listing.files);
  const named = [];
  for (const selector of new Set(selectors)) {
    const star = selector.indexOf("*");
    const stem = star === -1 ? selector : (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(selector.slice(0, star));
    if (stem === "" || !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtOrBelow */ .a5)(closed, stem)) continue;
    const found = upTo(MAX_NAMED_FILES, disk.leaves(stem));
    if (!found) continue;
    named.push(selector);
    for (const path of found.filter((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([selector]))) files.add(path);
  }
  return { files: [...files].filter(isRestorable), closed: listing.closed.filter(isRestorable), named };
}
function isRestorable(path) {
  return !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvidencePath */ .lT)(path) && !/(^|\/)(\.git|\.\.?|)(\/|$)/i.test(path);
}
function upTo(limit, paths) {
  const found = [];
  for (const path of paths) if (found.push(path) > limit) return void 0;
  return found;
}

// src/fence/checkpoint/take.ts
var MAX_PACKED_BYTES = 256 * 1024 ** 2;
function takeCheckpoint(project, id, outset) {
  const folder = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .checkpointFolder */ .L6)(project, id);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.mkdirSync)(folder, { recursive: true, mode: 448 });
  try {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0), keepWorktree(project.root, folder, outset));
  } catch (error) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)(folder, { recursive: true, force: true });
    throw error;
  }
}
function keepWorktree(root, folder, { snapshot, base, own, adopted, contract }) {
  const disk = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .openDisk */ .UJ)(root);
  const found = scan(root, disk, [...contract.write, ...contract.create, ...contract.delete, ...contract.protected]);
  const { hash, packs } = objectStore(root);
  const onBase = base === null ? /* @__PURE__ */ new Map() : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(root, base);
  const packed = archivePacks(packs, hash, (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .PACKS */ .pI)) ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .blobSizes */ .Iv)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .PACKS */ .pI), [...onBase.values()].map(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)) : /* @__PURE__ */ new Map();
  const files = [];
  const skipped = found.closed;
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .writeDurably */ .v8)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTENT */ .KB), (sink) => {
    const content = gather(sink);
    for (const path of (0,_chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)("Taking the checkpoint", found.files)) {
      const stats = disk.stat(path);
      if (!stats || stats.isDirectory()) continue;
      const mayBePacked = packed.get((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(onBase.get(path) ?? "")) === stats.size;
      const kept = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeaf */ .xe)(stats) && keepFile(root, path, stats, hash, mayBePacked ? packed : void 0, content);
      if (kept) files.push(kept);
      else skipped.push(path);
    }
    content.flush();
  });
  const folders = [...untrackedFolders(root).map((path) => [path, disk.stat(path)]), ...disk.parents];
  return {
    format: _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKPOINT_FORMAT */ .$_,
    hash,
    files,
    folders: folders.flatMap(([path, stats]) => stats?.isDirectory() ? [[path, stats.mode & 4095]] : []),
    skipped,
    named: found.named,
    base: base === null ? null : { commit: base, files: [...onBase] },
    own: own.map(({ path, after }) => [path, after]),
    uncommitted: snapshot.dirty.map(({ path, head }) => [path, head]),
    adopted: adopted.map(({ path }) => path)
  };
}
function keepFile(root, path, stats, hash, packed, content) {
  const file = `${root}/${path}`;
  const stamp = Date.now() - stats.ctimeMs > _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTLED_MS */ .NX ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .stampOf */ .Zs)(stats) : void 0;
  const seen = packed && stats.size <= MAX_PACKED_BYTES ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .readEntry */ .hB)(file, stats, hash) : void 0;
  if (seen && packed?.has(seen.id)) return { path, mode: seen.mode, id: seen.id, size: seen.size, stamp };
  const at = content.length();
  const entry = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .readEntry */ .hB)(file, stats, hash, content.add);
  return entry && { path, mode: entry.mode, id: entry.id, size: entry.size, at, stamp };
}
function gather(sink) {
  const buffer = Buffer.allocUnsafe(_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .CHUNK_BYTES */ .EC);
  let [written, held] = [0, 0];
  const flush = () => {
    sink(buffer.subarray(0, held));
    [written, held] = [written + held, 0];
  };
  const add = (piece) => {
    if (held + piece.length > buffer.length) flush();
    held += piece.copy(buffer, held);
  };
  return { add, length: () => written + held, flush };
}

// src/fence/approve.ts
function readStart({ root }) {
  const status = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .readStatus */ .rk)(root);
  const snapshot = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .takeSnapshot */ .W9)(root, void 0, status);
  const branch = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .currentBranch */ .eR)(root);
  const fork = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .forkPoint */ .tw)(root, snapshot.head, branch);
  return {
    snapshot,
    ignored: status.ignored,
    branch,
    fork,
    earlier: () => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(root, { head: fork ?? snapshot.head, dirty: [] }, snapshot)
  };
}
function approve(project, proposal, config, how) {
  (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareState */ .VE)(project);
  const { snapshot, ignored, branch, fork, earlier } = how.start ?? readStart(project);
  const id = taskId((0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__/* .publishable */ .g$)(proposal.terms.title, project.places));
  const base = fork ?? snapshot.head;
  const task = {
    format: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_FORMAT */ .Al,
    id,
    branch,
    state: "active",
    approvedAt: Date.now(),
    startCommit: snapshot.head,
    revisions: [],
    taskKey: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .saveTaskKey */ .c3)(project, id),
    logs: { receipts: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_LOG */ .ln, drift: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_LOG */ .ln, seals: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_LOG */ .ln },
    sealedReceipts: 0,
    unexported: true,
    snapshot,
    fork,
    baseTree: base === null ? null : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .askGit */ .gG)(project.root, ["rev-parse", `${base}^{tree}`]) ?? null,
    renames: [],
    files: [],
    created: [],
    hidden: [],
    watching: [],
    calls: [],
    recent: []
  };
  const before = earlier();
  const isPlan = ({ path }) => path === proposal.terms.planFile?.path;
  addApproval(project, task, proposal, how.via, how.adopt && !before.every(isPlan));
  const adopted = how.adopt ? before : before.filter(isPlan);
  if (adopted.length > 0) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .addReceipt */ .sj)(task, { type: "external", changes: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .kindsOf */ .tG)(adopted) });
  const scene = { root: project.root, task, config };
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .watchIgnored */ .ep)(scene, ignored, () => false);
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .recordChanges */ .jv)(scene, adopted);
  takeCheckpoint(project, id, { snapshot, base, own: before, adopted, contract: proposal.terms.contract });
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .createTask */ .UT)(project, task);
  pruneCheckpoints(project);
  return task;
}
function amend(project, id, proposal, config, via, look) {
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .updateTask */ .lC)(project, id, (task) => {
    checkAmendable(task);
    const scene = { root: project.root, task, config };
    if (!(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .loadTaskKey */ .ZB)(project, task)) task.taskKey = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .saveTaskKey */ .c3)(project, id);
    addApproval(project, task, proposal, via, false);
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .observe */ .lB)(scene, look);
    if (task.state === "completed") (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .seal */ .od)(scene, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .loadTaskKey */ .ZB)(project, task));
  }).task;
}
function renewKey(project, id, via) {
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .updateTask */ .lC)(project, id, (task) => {
    task.taskKey = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .saveTaskKey */ .c3)(project, id);
    const plan = "The same terms, with a new key to seal a rollback or its undoing.\n";
    addApproval(project, task, { plan, terms: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .latestTerms */ .v$)(task), sources: [], warnings: [] }, via, false);
  }).task;
}
function checkAmendable({ id, state }) {
  if (state !== "revoked" && state !== "rolled_back") return;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
    "task-closed",
    `Task ${id} was ${state.replace("_", " ")}.`,
    "Start a new one with `taskfence approve <plan>`."
  );
}
function addApproval(project, task, { plan, terms }, via, adopted) {
  task.revisions.push({ seq: task.logs.receipts.count, terms, signedBy: [] });
  const { taskKey, baseTree } = task;
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .addReceipt */ .sj)(task, {
    type: "approval",
    task: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(task.id),
    taskKey,
    plan,
    terms: publicTerms(project, terms),
    via,
    adopted,
    baseTree
  });
  task.unexported = true;
}
function publicTerms({ places }, terms) {
  const clean = (text) => (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__/* .publishable */ .g$)(text, places);
  const commands = terms.contract.commands.map(({ argv, cwd }) => ({ argv: (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__/* .publishableArguments */ .Qt)(argv, places), cwd }));
  const steps = terms.steps.map((step) => ({ ...step, title: clean(step.title) }));
  return { ...terms, title: clean(terms.title), steps, contract: { ...terms.contract, commands } };
}
function taskId(title) {
  const words = title.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().match(/[a-z0-9]+/g) ?? ["task"];
  const slug = words.join("-").slice(0, 40).replace(/-$/, "");
  return `${(/* @__PURE__ */ new Date()).toISOString().slice(0, 10)}-${slug}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_6__.randomBytes)(3).toString("hex")}`;
}




/***/ })

};
