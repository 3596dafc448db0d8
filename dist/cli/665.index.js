export const id = 665;
export const ids = [665];
export const modules = {

/***/ 8119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown),
/* harmony export */   k: () => (/* binding */ renderUnfinished)
/* harmony export */ });
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8785);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);



// src/report/markdown.ts
var ICONS = { pass: "\u2705", warning: "\u26A0\uFE0F", error: "\u274C", neutral: "\u2796", notice: "\u2139\uFE0F" };
var IN_VIEW = 8;
var ON_ONE_LINE = 2;
var EVERYTHING = { rows: Infinity, plan: Infinity };
var SMALLER = [
  { rows: 2e3, plan: 1e5 },
  { rows: 300, plan: 3e4 },
  { rows: 100, plan: 1e4 },
  { rows: 25, plan: 3e3 },
  { rows: 8, plan: 1e3 },
  { rows: 2, plan: 200 }
];
var WHOLE_REPORT = "`taskfence verify --format markdown` prints the whole report.";
function renderMarkdown(audit, { limit = Infinity } = {}) {
  const groups = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .groupFindings */ .kG)(audit.findings);
  const whole = page(report(audit, groups, EVERYTHING));
  if (whole.length <= limit) return whole;
  for (const room of SMALLER) {
    const shorter = page([...report(audit, groups, room), `*Long lists and plans were cut to fit.* ${WHOLE_REPORT}`]);
    if (shorter.length <= limit) return shorter;
  }
  return page([heading(audit), `*Everything else was left out to fit.* ${WHOLE_REPORT}`]).slice(0, Math.max(0, limit));
}
function renderUnfinished({ message, remedy }) {
  return page([
    `### ${ICONS.error} Taskfence could not finish: nothing was verified`,
    (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)([(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(message), `**What to do:** ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(remedy)}`])
  ]);
}
function page(blocks) {
  return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .joinLines */ .cT)([blocks.join("\n\n")]);
}
function heading(audit) {
  const { tone, text } = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(audit);
  return `### ${ICONS[tone]} ${text}`;
}
function report(audit, groups, room) {
  const note = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .caveat */ .jf)(audit);
  const serious = groups.filter(({ severity }) => severity !== "notice");
  const notices = groups.filter(({ severity }) => severity === "notice");
  const score = audit.tasks.length > 0 ? `Drift score ${audit.driftScore} of 100 \xB7 ` : "";
  return [
    heading(audit),
    ...note === void 0 ? [] : [(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(note)],
    ...serious.map((group) => findings(group, room)),
    ...howToAccept(audit),
    ...serious.length > 0 && audit.tasks.length > 0 ? ["---"] : [],
    ...(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .firstOf */ .Ku)(audit.tasks, room.rows, (task) => {
      const line = [`**Plan** ${(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .taskTitle */ .Oj)(task)}`, ...(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .taskFacts */ .Xi)(task)].join(" \xB7 ");
      return (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOpenSteps */ .gm)(task) ? `${line}

${(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .stepTable */ .Ph)(task, room)}` : line;
    }),
    ...noticeList(notices, room),
    ...(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(audit, room),
    `<sub>${score}${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(audit.head.slice(0, 7))} checked against ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(audit.base.slice(0, 7))}</sub>`
  ];
}
function howToAccept(audit) {
  const offer = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .invitation */ .m9)(audit);
  return offer ? [offer.lead, (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(offer.command)] : [];
}
function noticeList(notices, room) {
  if (notices.length === 0) return [];
  const blocks = notices.map((group) => findings(group, room));
  return [(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`Notices: ${notices.map(({ title }) => title).join(", ")}`, blocks)];
}
function findings(group, room) {
  const most = Math.min(room.rows, IN_VIEW);
  const causes = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .firstOf */ .Ku)(group.causes, most, ({ message, paths, times }) => {
    if (paths.length === 0) return `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(message)}${times > 1 ? ` (${times} times)` : ""}`;
    if (paths.every((path) => message.startsWith(`${path}:`))) return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(message);
    if (paths.length <= Math.min(most, ON_ONE_LINE)) return `${paths.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")} \u2014 ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(message)}`;
    return [(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(message), ...(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .firstOf */ .Ku)(paths, most, _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)].join("\n  - ");
  });
  const remedies = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .firstOf */ .Ku)(group.remedies, Math.min(most, 3), (remedy) => `**What to do:** ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(remedy)}`);
  const title = `${ICONS[group.severity]} **${(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalised */ .Iu)(group.title)}** \xB7 ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(group.code)}`;
  return `${title}

${(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)([...causes, ...remedies])}`;
}




/***/ }),

/***/ 8785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   Ku: () => (/* binding */ firstOf),
/* harmony export */   OM: () => (/* binding */ stepsDone),
/* harmony export */   Oj: () => (/* binding */ taskTitle),
/* harmony export */   Ph: () => (/* binding */ stepTable),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   SH: () => (/* binding */ approval),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Xi: () => (/* binding */ taskFacts),
/* harmony export */   Y6: () => (/* binding */ CHANGES),
/* harmony export */   aB: () => (/* binding */ SIGNATURE_CAVEAT),
/* harmony export */   aR: () => (/* binding */ driftLog),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   gm: () => (/* binding */ hasOpenSteps),
/* harmony export */   hC: () => (/* binding */ sentences),
/* harmony export */   iW: () => (/* binding */ SCOPES),
/* harmony export */   jf: () => (/* binding */ caveat),
/* harmony export */   kG: () => (/* binding */ groupFindings),
/* harmony export */   m9: () => (/* binding */ invitation),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oK: () => (/* binding */ STEP_STATUS),
/* harmony export */   tY: () => (/* binding */ trust),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   ts: () => (/* binding */ DRIFTS),
/* harmony export */   yT: () => (/* binding */ minorPaths),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(628);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var markdown_table__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(735);



// src/report/markdown-parts.ts

function firstOf(items, most, render) {
  const rest = items.length - most;
  return [...items.slice(0, most).map(render), ...rest > 0 ? [`*and ${rest} more*`] : []];
}
function bullets(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function table(header, items, most, row) {
  const rows = items.slice(0, most).map((item) => row(item).map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .cell */ .Hn));
  if (items.length > most) rows.push([`*and ${items.length - most} more*`]);
  return (0,markdown_table__WEBPACK_IMPORTED_MODULE_2__/* .markdownTable */ .Q)([header, ...rows], { alignDelimiters: false });
}
function folded(summary, blocks) {
  return [`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n");
}

// src/report/groups.ts
var TITLES = {
  "evidence-tampered": () => "evidence damaged or altered",
  "evidence-missing": () => "no evidence of an approved plan",
  "signer-untrusted": () => "approval not signed by a trusted key",
  "protected-path": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "protected file")} changed`,
  "out-of-scope": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "file")} outside the plan`,
  "minor-extra": (amount) => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "minor extra"),
  "unreceipted-change": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "change")} with no receipt`,
  "step-skipped": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "step")} skipped`,
  "command-unapproved": () => "unapproved commands ran",
  "task-withdrawn": () => "work from a withdrawn task",
  "call-blocked": () => "calls refused by the fence",
  "setup-changed": (amount) => `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "set-up file")} changed`,
  "review-required": () => "a second person must accept the plan"
};
function groupFindings(findings) {
  return groupBy(findings, ({ severity, code: code2 }) => `${severity} ${code2}`).map((members) => {
    const [{ code: code2, severity }] = members;
    const subjects = new Set(members.map((finding, index) => finding.path ?? index));
    return {
      code: code2,
      severity,
      title: TITLES[code2](subjects.size),
      causes: groupBy(members, ({ message }) => message).map((same) => ({
        message: same[0].message,
        paths: [...new Set(same.flatMap(({ path }) => path ?? []))],
        times: same.length
      })),
      remedies: groupBy(members, ({ remedy }) => remedy).flatMap(
        (same) => (same.length === 1 ? remedyFor(same[0]) : same[0].remedy) ?? []
      )
    };
  });
}
function remedyFor({ remedy, path }) {
  if (path === void 0 || path.includes("`") || (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(path, 200) !== path) return remedy;
  return remedy?.replaceAll("<path>", () => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(path));
}
function sentences(finding) {
  return [finding.message, remedyFor(finding) ?? []].flat().join(" ");
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

// src/report/wording.ts
function headline(audit) {
  if (audit.verdict === "fail") {
    const reason = groupFindings(audit.findings).find(
      ({ severity, code: code2 }) => severity === "error" && (audit.tasks.length === 0 || !COUNTED.has(code2))
    );
    const parts = [reason?.title, audit.tasks.length > 0 || !reason ? fileCounts(audit) : void 0];
    return { tone: "error", text: `Taskfence failed: ${parts.filter(Boolean).join("; ")}` };
  }
  const warnings = audit.findings.filter(({ severity }) => severity === "warning").length;
  const verdict = warnings > 0 ? `passed with ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(warnings, "warning")}` : "passed";
  const tone = warnings > 0 || hasStrayFiles(audit) ? "warning" : audit.tasks.length > 0 ? "pass" : "neutral";
  return { tone, text: `Taskfence ${verdict}: ${fileCounts(audit)}` };
}
var COUNTED = /* @__PURE__ */ new Set(["out-of-scope", "protected-path"]);
function hasStrayFiles({ files }) {
  return files.some(({ scope }) => scope === "outside" || scope === "protected");
}
function fileCounts({ files, tasks }) {
  if (files.length === 0) return "no files changed";
  if (tasks.length === 0) return `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, "file")} changed, no plan to check against`;
  const within = (scope) => files.filter((file) => file.scope === scope).length;
  return [
    `${within("allowed")} of ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, "file")} inside the ${tasks.length > 1 ? "plans" : "plan"}`,
    within("outside") > 0 && `${within("outside")} outside`,
    within("protected") > 0 && `${within("protected")} protected`,
    within("minor") > 0 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(within("minor"), "minor extra"),
    within("unfenced") > 0 && `${within("unfenced")} unfenced`
  ].filter(Boolean).join(", ");
}
function caveat(audit) {
  if (audit.verdict === "fail") return void 0;
  const acceptedBy = audit.acceptance?.acceptedBy;
  if (acceptedBy !== void 0) {
    const accepted = audit.findings.filter((finding) => finding.acceptedBy !== void 0).length;
    const what = [
      audit.tasks.length > 0 && (audit.tasks.length > 1 ? "the contracts" : "the contract"),
      accepted > 0 && `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(accepted, "finding")}, now among the notices`
    ];
    return `Accepted by \`${acceptedBy}\`: ${what.filter(Boolean).join(" and ")}.`;
  }
  if (audit.enforceWith !== void 0 && hasStrayFiles(audit)) {
    const setting = audit.enforceWith.replaceAll("`", "");
    return `Files outside the plan do not fail this check. To enforce the plan, set \`${setting}\` in \`.taskfence/config.json\` on the base branch.`;
  }
  if (audit.tasks.some(({ namesNoFiles }) => namesNoFiles)) {
    return "A plan names no files, so its changes cannot be checked against it.";
  }
  if (audit.tasks.length > 0 || audit.files.length === 0) return void 0;
  return audit.exempt ? "The author is listed in `exemptAuthors` and needs no plan." : "These changes are unfenced: no approved plan covers them, and none is required.";
}
function invitation({ acceptance, tasks }) {
  if (acceptance === void 0 || acceptance.acceptedBy !== void 0) return void 0;
  const what = tasks.length > 0 ? "the plan and the findings above" : "the findings above";
  return {
    lead: `To accept ${what}, someone with write access, other than the author, comments on the pull request:`,
    command: (0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptCommand */ .O3)(acceptance.digest)
  };
}
function taskFacts(task) {
  const { fingerprint, trusted, trustedBy } = task.signer;
  const known = trustedBy === "author-key" ? "signed by the author" : "trusted signer";
  return [
    stepsDone(task.steps),
    task.stepsBy !== void 0 && "model-made steps",
    `${task.contract} contract`,
    task.revisions.length > 1 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(task.revisions.length - 1, "amendment"),
    task.revisions.some(({ adopted }) => adopted) && "approved after work began",
    task.state === "violated" && "stopped by the fence",
    fingerprint === null ? "unsigned" : trusted ? known : "signer not verified"
  ].filter((fact) => fact !== false);
}
function stepsDone(steps) {
  const checkable = steps.filter(({ status }) => status !== "unchecked");
  const done = checkable.filter(({ status }) => status === "done").length;
  return checkable.length > 0 && `${done} of ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(checkable.length, "step")} done`;
}
function hasOpenSteps(task) {
  return task.steps.some(({ status }) => status === "skipped" || status === "partial");
}
function trust({ fingerprint, trusted, trustedBy }) {
  if (fingerprint === null) return "Not signed, so nothing shows who approved.";
  if (trustedBy === "author-key") {
    return "Trusted: it is one of the pull request author's SSH signing keys on GitHub, and the base branch has no `.taskfence/allowed_signers`.";
  }
  return trusted ? "Trusted: the base branch lists the key in `.taskfence/allowed_signers` as valid." : "Not trusted: the base branch has no valid entry for the key in `.taskfence/allowed_signers`, so anyone could have made it.";
}
var WAYS = /* @__PURE__ */ new Map([
  ["prompt", "at a terminal prompt"],
  ["flag", "with `--yes` and no prompt"],
  ["host", "in the agent's plan dialog"]
]);
function approval(revision, index) {
  const { approvedAt, via, adopted, grants } = revision;
  const when = approvedAt.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, "`$1 $2 UTC`");
  const how = WAYS.get(via) ?? `by ${via}`;
  return `${index === 0 ? "Approved" : "Amended"} ${when} ${how}${adopted ? ", after work began" : ""}${grants ? "" : " (it grants nothing)"}.`;
}
var SIGNATURE_CAVEAT = "A signature shows which key signed, not that a person looked.";
var STEP_STATUS = { done: "done", partial: "partly done", skipped: "skipped", unchecked: "no files to check" };
var CHANGES = { create: "added", write: "changed", delete: "deleted" };
var SCOPES = {
  protected: "protected",
  outside: "outside",
  minor: "minor extra",
  unfenced: "unfenced",
  allowed: "inside"
};
var DRIFTS = {
  OUT: "outside the plan",
  EXTRA: "not asked for",
  JUMP: "ahead of an open step",
  SKIP: "step passed over"
};
var minorPaths = (files) => new Set(files.flatMap(({ path, scope }) => scope === "minor" ? path : []));
function worstFirst(files) {
  return Object.keys(SCOPES).flatMap((scope) => files.filter((file) => file.scope === scope));
}
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// src/report/markdown-details.ts
var STEP_ICONS = { done: "\u2713", partial: "\u25D0", skipped: "\u26A0\uFE0F", unchecked: "\u2013" };
var ORIGIN_LEGEND = "agent: changed by hooked calls only \xB7 external: sealed, but changed some other way \xB7 unreceipted: matches no seal";
var PLAN_WIDTH = 100;
function stepTable({ steps }, room, words = STEP_STATUS) {
  return table(["Step", "Status", "Files"], steps, room.rows, ({ id, title, status, files }) => [
    (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(`${id}. ${title}`),
    `${STEP_ICONS[status]} ${words[status]}`,
    firstOf(files, 3, _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")
  ]);
}
function taskTitle({ title }) {
  return `\u201C${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(title)}\u201D`;
}
function details(audit, room) {
  const { tasks, files } = audit;
  if (tasks.length === 0) return files.length > 0 && audit.findings.length > 0 ? [fileList(audit, room)] : [];
  const each = (some, blocks) => firstOf(
    some,
    room.rows,
    (task) => [...tasks.length > 1 ? [`**Plan** ${taskTitle(task)}`] : [], ...blocks(task)].join("\n\n")
  );
  const drifted = tasks.filter(({ drift }) => drift.length > 0);
  const events = drifted.reduce((sum, { drift }) => sum + drift.length, 0);
  return [
    folded(
      tasks.length > 1 ? "Plans and contracts" : "Plan and contract",
      each(tasks, (task) => plan(task, room))
    ),
    files.length > 0 && fileList(audit, room),
    events > 0 && folded(
      `Drift log: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(events, "event")}`,
      each(drifted, (task) => [driftLog(task, files, room)])
    ),
    folded("Who approved", [...each(tasks, (task) => [approvals(task, room)]), SIGNATURE_CAVEAT])
  ].filter((section) => section !== false);
}
function plan(task, room) {
  const revisions = firstOf(task.revisions, room.rows, (revision, index) => {
    const before = task.revisions[index - 1];
    const rights = rightsOf(revision.contract, before?.contract, room);
    const label = before ? `**Amendment ${index}**` : `**The ${task.contract} contract**`;
    const lead = revision.grants ? before ? " adds" : "" : " is less well signed, so it does not grant what it asks for";
    return [
      ...revision.plan === before?.plan ? [] : planText(revision.plan, room),
      rights.length > 0 ? `${label}${lead}:

${bullets(rights)}` : `${label} adds no rights.`
    ].join("\n\n");
  });
  return task.steps.length === 0 || hasOpenSteps(task) ? revisions : [stepTable(task, room), ...revisions];
}
function planText(text, room) {
  const rest = text.length - room.plan;
  const block = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(text.slice(0, room.plan).trimEnd().split("\n").flatMap(wrapped).join("\n"));
  return rest > 0 ? [block, `*and ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(rest, "more character")} of the plan*`] : [block];
}
function wrapped(line) {
  const lines = [];
  let start = 0;
  while (line.length - start > PLAN_WIDTH) {
    const space = line.slice(start, start + PLAN_WIDTH + 1).lastIndexOf(" ");
    const end = space > 0 ? start + space : line.indexOf(" ", start + PLAN_WIDTH);
    if (end === -1) break;
    lines.push(line.slice(start, end));
    start = end + 1;
  }
  return [...lines, line.slice(start)];
}
function rightsOf(contract, before, room) {
  const commands = (of) => of.commands.map(
    ({ argv, cwd }) => `${cwd === "." ? "" : `cd ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(cwd)} && `}${argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7).join(" ")}`
  );
  const rights = [
    ["May change", (of) => of.write],
    ["May create", (of) => of.create],
    ["May delete", (of) => of.delete],
    ["May run", commands],
    ["Must not touch", (of) => of.protected]
  ];
  return rights.flatMap(([label, list]) => {
    const known = new Set(before ? list(before) : []);
    const added = list(contract).filter((item) => !known.has(item));
    return added.length > 0 ? `${label} ${firstOf(added, room.rows, _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")}` : [];
  });
}
function fileList({ files }, room) {
  return folded((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, "changed file"), [
    table(["File", "Change", "Plan", "Origin"], worstFirst(files), room.rows, (file) => [
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file.path),
      CHANGES[file.change],
      file.scope === "outside" || file.scope === "protected" ? `**${file.scope}**` : SCOPES[file.scope],
      file.origin
    ]),
    `<sub>${ORIGIN_LEGEND}</sub>`
  ]);
}
function driftLog({ drift }, files, room) {
  const minor = minorPaths(files);
  return table(["Drift", "Where", "Fence"], drift, room.rows, ({ verdict, blocked, path, step, program }) => [
    `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(verdict)} ${path !== void 0 && minor.has(path) ? SCOPES.minor : DRIFTS[verdict]}`,
    [
      path !== void 0 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path),
      program !== void 0 && `command ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(program)}`,
      step !== void 0 && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(`step ${step}`)
    ].filter(Boolean).join(", "),
    blocked ? "refused" : "recorded"
  ]);
}
function approvals({ revisions }, room) {
  return bullets(
    firstOf(revisions, room.rows, (revision, index) => {
      const { fingerprint, principal } = revision.signer;
      const name = principal === void 0 ? "" : ` by ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(principal)}`;
      const key = fingerprint === null ? "" : `Signed${name} with key ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(fingerprint)}. `;
      return `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(approval(revision, index))} ${key}${trust(revision.signer)}`;
    })
  );
}




/***/ }),

/***/ 2665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyCommand: () => (/* binding */ verifyCommand)
/* harmony export */ });
/* harmony import */ var _chunk_4HIQMP3P_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8119);
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8785);
/* harmony import */ var _chunk_CL534MDZ_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3365);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(628);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1871);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7142);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1946);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6502);
















// src/report/sarif.ts
var LEVELS = { error: "error", warning: "warning", notice: "note" };
var RULES = {
  "evidence-tampered": "The evidence's chain, seal, signature or format fails, or evidence on the base was rewritten.",
  "evidence-missing": "The pull request holds no task, though requireEvidence asks for one.",
  "signer-untrusted": "An approval is unsigned, or its key is not trusted.",
  "protected-path": "A protected path changed.",
  "out-of-scope": "The contract does not allow a change.",
  "minor-extra": "A test, doc, lockfile or the like changed outside an inferred contract.",
  "unreceipted-change": "A file's content is not what was sealed.",
  "step-skipped": "None of a step's files changed.",
  "command-unapproved": "A command outside an explicit contract ran.",
  "task-withdrawn": "The pull request holds work from a revoked or rolled-back task.",
  "call-blocked": "The fence refused a call.",
  "setup-changed": "Taskfence's config or signers, host hook settings or a workflow changed.",
  "review-required": "requireReview is set, and nobody else has accepted the contract."
};
function renderSarif(audit2, toolVersion) {
  const rules = _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_6__/* .FINDING_CODES */ .f2.map((id) => ({ id, shortDescription: { text: RULES[id] } }));
  const { verdict, driftScore, base, head } = audit2;
  const log = {
    $schema: "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Taskfence", version: toolVersion, rules } },
        results: audit2.findings.map(result),
        properties: { verdict, driftScore, base, head }
      }
    ]
  };
  return `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutLogCommands */ .n9)(JSON.stringify(log, null, 2))}
`;
}
function result(finding) {
  const { code, severity, line, task, step } = finding;
  const text = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)((0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .sentences */ .hC)(finding), 4e3);
  return {
    ruleId: code,
    ruleIndex: _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_6__/* .FINDING_CODES */ .f2.indexOf(code),
    level: LEVELS[severity],
    // SARIF reads [text](target) in a message as a link, and {0} as a placeholder.
    message: { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(finding), uriBaseId: "%SRCROOT%" },
          region: { startLine: Math.max(1, line ?? 1) }
        }
      }
    ],
    properties: { task: task && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(task), step: step && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(step) }
  };
}
function uriOf({ path, task }) {
  const file = path ?? (task === void 0 ? ".taskfence/config.json" : `.taskfence/tasks/${task}/receipts.jsonl`);
  return file.toWellFormed().split("/").map(encodeURIComponent).join("/");
}

// src/report/text.ts
var STYLES = { pass: "1;32", warning: "1;33", error: "1;31", notice: "36", neutral: "1", faint: "2" };
var STEP_STYLES = { done: "pass", partial: "warning", skipped: "warning", unchecked: "faint" };
var STEP_MARKS = { done: "\u2713", partial: "~", skipped: "\u2717", unchecked: "-" };
var MOST_CAUSES = 10;
var MOST_ROWS = 20;
function renderText(audit2, options) {
  const paint = (style, text2) => options.color ? `\x1B[${STYLES[style]}m${text2}\x1B[0m` : text2;
  const { tone, text } = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(audit2);
  const note = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .caveat */ .jf)(audit2);
  const offer = (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .invitation */ .m9)(audit2);
  const score = audit2.tasks.length > 0 ? `Drift score ${audit2.driftScore} of 100. ` : "";
  const footer = [`${score}${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(audit2.head.slice(0, 7))} checked against ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(audit2.base.slice(0, 7))}.`];
  if (audit2.tasks.some(({ signer }) => signer.fingerprint !== null)) footer.push(_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNATURE_CAVEAT */ .aB);
  const sections = [
    [paint(tone, text), ...note === void 0 ? [] : [(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(note)]],
    ...(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .groupFindings */ .kG)(audit2.findings).map((group) => findings(group, paint)),
    // On one line with its lead, so that a pasted report does not accept itself.
    ...offer ? [[`${offer.lead} ${paint("neutral", offer.command)}`]] : [],
    ...audit2.tasks.map((task) => taskLines(task, paint)),
    ...audit2.tasks.length > 0 && audit2.files.length > 0 ? [fileLines(audit2, paint)] : [],
    footer.map((line) => paint("faint", line))
  ];
  return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .joinLines */ .cT)(sections.flatMap((lines, index) => index === 0 ? lines : ["", ...lines]));
}
function firstOf(items, most, indent, lines) {
  const rest = items.length > most ? [`and ${items.length - most} more (--format json lists them)`] : [];
  return [...items.slice(0, most).flatMap(lines), ...rest].map((line) => indent + line);
}
function findings(group, paint) {
  return [
    `${paint(group.severity, `${group.severity}: ${group.title}`)} ${paint("faint", `(${group.code})`)}`,
    // The bullets keep a path or a message from starting a line, where it could pass for the report's own words.
    ...firstOf(group.causes, MOST_CAUSES, "  ", ({ message, paths, times }) => {
      if (paths.length === 0) return [`- ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(message)}${times > 1 ? ` (${times} times)` : ""}`];
      if (paths.every((path) => message.startsWith(`${path}:`))) return [`- ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(message)}`];
      if (paths.length === 1) return paths.map((path) => `- ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(path)}: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(message)}`);
      return [`- ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(message)}`, ...firstOf(paths, MOST_CAUSES, "    ", (path) => [`- ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(path)}`])];
    }),
    ...firstOf(group.remedies, 3, "  ", (remedy) => [`${paint("neutral", "What to do:")} ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(remedy)}`])
  ];
}
function taskLines(task, paint) {
  const { fingerprint, principal } = task.signer;
  const name = principal === void 0 ? "" : ` by ${principal}`;
  const refused = task.drift.filter(({ blocked }) => blocked).length;
  const notes = [
    ...task.revisions.map((revision, index) => (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .approval */ .SH)(revision, index).replaceAll("`", "")),
    ...fingerprint === null ? [] : [`Signed${name} with key ${fingerprint}.`],
    (0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .trust */ .tY)(task.signer),
    ...task.drift.length > 0 ? [`Drift log: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .count */ .U9)(task.drift.length, "event")}, ${refused} refused.`] : []
  ];
  return [
    `${paint("neutral", `Plan "${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(task.title)}"`)}: ${(0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .taskFacts */ .Xi)(task).join(", ")}`,
    ...firstOf(task.steps, MOST_ROWS, "  ", ({ id, title, status }) => {
      const label = status === "done" ? "" : ` (${_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .STEP_STATUS */ .oK[status]})`;
      return [`${paint(STEP_STYLES[status], STEP_MARKS[status])} ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(id)}. ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(title)}${label}`];
    }),
    ...notes.map((line) => `  ${paint("faint", (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(line))}`)
  ];
}
function fileLines({ files }, paint) {
  const width = files.reduce((most, { scope }) => Math.max(most, _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .SCOPES */ .iW[scope].length), 0);
  return [
    paint("neutral", (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .count */ .U9)(files.length, "changed file")),
    ...firstOf((0,_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md)(files), MOST_ROWS, "  ", ({ path, scope, change, origin }) => [
      `${_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .SCOPES */ .iW[scope].padEnd(width)}  ${_chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__/* .CHANGES */ .Y6[change].padEnd(7)}  ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .excerpt */ .Kb)(path)} ${paint("faint", `(${origin})`)}`
    ])
  ];
}

// src/cli/ci.ts
var VARIABLES = [
  { base: "GITHUB_BASE_REF", branch: "GITHUB_HEAD_REF" },
  { base: "CI_MERGE_REQUEST_TARGET_BRANCH_NAME", branch: "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME" },
  { base: "BITBUCKET_PR_DESTINATION_BRANCH", branch: "BITBUCKET_BRANCH" },
  { base: "SYSTEM_PULLREQUEST_TARGETBRANCH", branch: "SYSTEM_PULLREQUEST_SOURCEBRANCH" },
  { base: "BUILDKITE_PULL_REQUEST_BASE_BRANCH", branch: "BUILDKITE_BRANCH" },
  { base: "CHANGE_TARGET", branch: "CHANGE_BRANCH" }
];
function named(role) {
  const system = VARIABLES.find(({ base }) => process.env[base]);
  return system && process.env[system[role]]?.replace(/^refs\/heads\//, "");
}
function defaultBase(root) {
  const name = named("base");
  const [ref] = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .existingRefs */ .CX)(
    root,
    name === void 0 ? _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_BRANCHES */ .J1 : [`refs/remotes/origin/${name}`, `refs/heads/${name}`]
  );
  if (ref !== void 0) return ref;
  if (name === void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .TaskfenceError */ .z7(
      "no-base",
      "Neither CI nor origin/HEAD names a base branch.",
      "Name it, as in `taskfence verify --base main`."
    );
  }
  const refspec = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .shellWord */ .r7)(`+refs/heads/${name}:refs/remotes/origin/${name}`);
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .TaskfenceError */ .z7(
    "no-base",
    `CI names "${name}" as the base, but this clone lacks it.`,
    `Run \`git fetch origin ${refspec}\` first.`
  );
}
function headBranch(root, head) {
  const full = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .askGit */ .gG)(root, ["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", head]);
  return named("branch") ?? /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(full ?? "")?.[1];
}

// src/cli/verify.ts
async function verifyCommand(options) {
  const isBare = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .askGit */ .gG)(options.root, ["rev-parse", "--is-bare-repository"]) === "true";
  const root = isBare ? options.root : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .openRepository */ .h_)(options.root).root;
  if (options.comment && options.pr === void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .TaskfenceError */ .z7("usage", "--comment needs a pull request to comment on.", "Add --pr <number>.");
  }
  const pull = options.pr === void 0 ? void 0 : await (await Promise.all(/* import() */[__webpack_require__.e(167), __webpack_require__.e(287)]).then(__webpack_require__.bind(__webpack_require__, 6287))).openPullRequest({ root, number: options.pr, env: process.env });
  let result2;
  try {
    const audited = pull ? await pull.audit() : { result: (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__/* .audit */ .s)(localRequest(root, options)), notes: [] };
    if (audited.notes.length > 0) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(audited.notes, process.stderr);
    result2 = audited.result;
  } catch (error) {
    if (pull && options.comment) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)([await pull.retract((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_12__/* .asTaskfenceError */ .HR)(error))], process.stderr);
    throw error;
  }
  show(result2, options.json ? "json" : options.format);
  if (pull && options.comment) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)([await pull.comment(result2)], process.stderr);
  if (result2.verdict === "fail") process.exitCode = _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.failedCheck;
}
function localRequest(root, { base, head = "HEAD", author }) {
  return { root, base: base ?? defaultBase(root), head, author, branch: headBranch(root, head) };
}
function show(result2, format) {
  if (format === "json") return (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__/* .printJson */ .Q2)(result2);
  const renderers = {
    text: () => renderText(result2, { color: (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_11__/* .useColor */ .by)() }),
    markdown: () => (0,_chunk_4HIQMP3P_js__WEBPACK_IMPORTED_MODULE_0__/* .renderMarkdown */ .G)(result2),
    sarif: () => renderSarif(result2, _chunk_CL534MDZ_js__WEBPACK_IMPORTED_MODULE_13__/* .VERSION */ .x)
  };
  process.stdout.write(`${renderers[format]().trimEnd()}
`);
}



/***/ }),

/***/ 735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ markdownTable)
/* harmony export */ });
// To do: next major: remove.
/**
 * @typedef {Options} MarkdownTableOptions
 *   Configuration.
 */

/**
 * @typedef Options
 *   Configuration.
 * @property {boolean | null | undefined} [alignDelimiters=true]
 *   Whether to align the delimiters (default: `true`);
 *   they are aligned by default:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   Pass `false` to make them staggered:
 *
 *   ```markdown
 *   | Alpha | B |
 *   | - | - |
 *   | C | Delta |
 *   ```
 * @property {ReadonlyArray<string | null | undefined> | string | null | undefined} [align]
 *   How to align columns (default: `''`);
 *   one style for all columns or styles for their respective columns;
 *   each style is either `'l'` (left), `'r'` (right), or `'c'` (center);
 *   other values are treated as `''`, which doesn’t place the colon in the
 *   alignment row but does align left;
 *   *only the lowercased first character is used, so `Right` is fine.*
 * @property {boolean | null | undefined} [delimiterEnd=true]
 *   Whether to end each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B
 *   | ----- | -----
 *   | C     | Delta
 *   ```
 * @property {boolean | null | undefined} [fillRows=true]
 *   Whether to fill rows with empty cells up to the most cells in a row
 *   (default: `true`).
 *
 *   When `true`, all rows have as many cells as the longest row:
 *
 *   ```markdown
 *   | Alpha | B    |   |
 *   | ----- | ---- | - |
 *   | C     |      |   |
 *   | D     | Echo | F |
 *   ```
 *
 *   When `false`, rows keep their cells,
 *   and the delimiter row has as many cells as the header row:
 *
 *   ```markdown
 *   | Alpha | B    |
 *   | ----- | ---- |
 *   | C     |
 *   | D     | Echo | F |
 *   ```
 * @property {boolean | null | undefined} [delimiterStart=true]
 *   Whether to begin each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are starting delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no starting delimiters:
 *
 *   ```markdown
 *   Alpha | B     |
 *   ----- | ----- |
 *   C     | Delta |
 *   ```
 * @property {boolean | null | undefined} [padding=true]
 *   Whether to add a space of padding between delimiters and cells
 *   (default: `true`).
 *
 *   When `true`, there is padding:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there is no padding:
 *
 *   ```markdown
 *   |Alpha|B    |
 *   |-----|-----|
 *   |C    |Delta|
 *   ```
 * @property {((value: string) => number) | null | undefined} [stringLength]
 *   Function to detect the length of table cell content (optional);
 *   this is used when aligning the delimiters (`|`) between table cells;
 *   full-width characters and emoji mess up delimiter alignment when viewing
 *   the markdown source;
 *   to fix this, you can pass this function,
 *   which receives the cell content and returns its “visible” size;
 *   note that what is and isn’t visible depends on where the text is displayed.
 *
 *   Without such a function, the following:
 *
 *   ```js
 *   markdownTable([
 *     ['Alpha', 'Bravo'],
 *     ['中文', 'Charlie'],
 *     ['👩‍❤️‍👩', 'Delta']
 *   ])
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo |
 *   | - | - |
 *   | 中文 | Charlie |
 *   | 👩‍❤️‍👩 | Delta |
 *   ```
 *
 *   With [`string-width`](https://github.com/sindresorhus/string-width):
 *
 *   ```js
 *   import stringWidth from 'string-width'
 *
 *   markdownTable(
 *     [
 *       ['Alpha', 'Bravo'],
 *       ['中文', 'Charlie'],
 *       ['👩‍❤️‍👩', 'Delta']
 *     ],
 *     {stringLength: stringWidth}
 *   )
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo   |
 *   | ----- | ------- |
 *   | 中文  | Charlie |
 *   | 👩‍❤️‍👩    | Delta   |
 *   ```
 */

/**
 * Get the length of a cell.
 *
 * @param {string} value
 *   Cell value.
 * @returns {number}
 *   Cell size.
 */
function defaultStringLength(value) {
  return value.length
}

/**
 * Generate a markdown
 * ([GFM](https://docs.github.com/en/github/writing-on-github/working-with-advanced-formatting/organizing-information-with-tables))
 * table.
 *
 * @param {ReadonlyArray<ReadonlyArray<string | null | undefined>>} table
 *   Table data (matrix of strings).
 * @param {Readonly<Options> | null | undefined} [options]
 *   Configuration (optional).
 * @returns {string}
 *   Result.
 */
function markdownTable(table, options) {
  const settings = options || {}
  // To do: next major: change to spread.
  // eslint-disable-next-line unicorn/prefer-spread -- `align` can be a string.
  const align = (settings.align || []).concat()
  const stringLength = settings.stringLength || defaultStringLength
  /** @type {Array<number>} Character codes as symbols for alignment per column. */
  const alignments = []
  /** @type {Array<Array<string>>} Cells per row. */
  const cellMatrix = []
  /** @type {Array<Array<number>>} Sizes of each cell per row. */
  const sizeMatrix = []
  /** @type {Array<number>} */
  const longestCellByColumn = []
  let mostCellsPerRow = 0
  let rowIndex = -1

  // This is a superfluous loop if we don’t align delimiters, but otherwise we’d
  // do superfluous work when aligning, so optimize for aligning.
  while (++rowIndex < table.length) {
    /** @type {Array<string>} */
    const row = []
    /** @type {Array<number>} */
    const sizes = []
    let columnIndex = -1

    if (table[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table[rowIndex].length
    }

    while (++columnIndex < table[rowIndex].length) {
      const cell = serialize(table[rowIndex][columnIndex])

      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell)
        sizes[columnIndex] = size

        if (
          longestCellByColumn[columnIndex] === undefined ||
          size > longestCellByColumn[columnIndex]
        ) {
          longestCellByColumn[columnIndex] = size
        }
      }

      row.push(cell)
    }

    cellMatrix[rowIndex] = row
    sizeMatrix[rowIndex] = sizes
  }

  // Figure out which alignments to use.
  let columnIndex = -1

  if (typeof align === 'object' && 'length' in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex])
    }
  } else {
    const code = toAlignment(align)

    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code
    }
  }

  // Inject the alignment row.
  columnIndex = -1
  /** @type {Array<string>} */
  const row = []
  /** @type {Array<number>} */
  const sizes = []

  while (++columnIndex < mostCellsPerRow) {
    const code = alignments[columnIndex]
    let before = ''
    let after = ''

    if (code === 99 /* `c` */) {
      before = ':'
      after = ':'
    } else if (code === 108 /* `l` */) {
      before = ':'
    } else if (code === 114 /* `r` */) {
      after = ':'
    }

    // There *must* be at least one hyphen-minus in each alignment cell.
    let size =
      settings.alignDelimiters === false
        ? 1
        : Math.max(
            1,
            longestCellByColumn[columnIndex] - before.length - after.length
          )

    const cell = before + '-'.repeat(size) + after

    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length

      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size
      }

      sizes[columnIndex] = size
    }

    row[columnIndex] = cell
  }

  // Inject the alignment row.
  cellMatrix.splice(1, 0, row)
  sizeMatrix.splice(1, 0, sizes)

  rowIndex = -1
  /** @type {Array<string>} */
  const lines = []

  while (++rowIndex < cellMatrix.length) {
    const row = cellMatrix[rowIndex]
    const sizes = sizeMatrix[rowIndex]
    const cellsInRow =
      settings.fillRows === false
        ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length)
        : mostCellsPerRow
    columnIndex = -1
    /** @type {Array<string>} */
    const line = []

    while (++columnIndex < cellsInRow) {
      const cell = row[columnIndex] || ''
      let before = ''
      let after = ''

      if (settings.alignDelimiters !== false) {
        const size =
          longestCellByColumn[columnIndex] - (sizes[columnIndex] || 0)
        const code = alignments[columnIndex]

        if (code === 114 /* `r` */) {
          before = ' '.repeat(size)
        } else if (code === 99 /* `c` */) {
          const half = size / 2

          if (size % 2) {
            before = ' '.repeat(half + 0.5)
            after = ' '.repeat(half - 0.5)
          } else {
            before = ' '.repeat(half)
            after = before
          }
        } else {
          after = ' '.repeat(size)
        }
      }

      if (settings.delimiterStart !== false && !columnIndex) {
        line.push('|')
      }

      if (
        settings.padding !== false &&
        // Don’t add the opening space if we’re not aligning and the cell is
        // empty: there will be a closing space.
        !(settings.alignDelimiters === false && cell === '') &&
        (settings.delimiterStart !== false || columnIndex)
      ) {
        line.push(' ')
      }

      if (settings.alignDelimiters !== false) {
        line.push(before)
      }

      line.push(cell)

      if (settings.alignDelimiters !== false) {
        line.push(after)
      }

      if (settings.padding !== false) {
        line.push(' ')
      }

      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push('|')
      }
    }

    lines.push(
      settings.delimiterEnd === false
        ? line.join('').replace(/ +$/, '')
        : line.join('')
    )
  }

  return lines.join('\n')
}

/**
 * Serialize a cell value.
 *
 * @param {string | null | undefined} [value]
 *   Value to serialize.
 * @returns {string}
 *   Result.
 */
function serialize(value) {
  return value === null || value === undefined ? '' : String(value)
}

/**
 * Get the alignment character code from a value.
 *
 * @param {string | null | undefined} value
 *   Value.
 * @returns {number}
 *   Alignment.
 */
function toAlignment(value) {
  const code = typeof value === 'string' ? value.codePointAt(0) : 0

  return code === 67 /* `C` */ || code === 99 /* `c` */
    ? 99 /* `c` */
    : code === 76 /* `L` */ || code === 108 /* `l` */
      ? 108 /* `l` */
      : code === 82 /* `R` */ || code === 114 /* `r` */
        ? 114 /* `r` */
        : 0
}


/***/ })

};
