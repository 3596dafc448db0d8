export const id = 391;
export const ids = [391];
export const modules = {

/***/ 391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   amendCommand: () => (/* binding */ amendCommand)
/* harmony export */ });
/* harmony import */ var _chunk_YM5VX43C_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5980);
/* harmony import */ var _chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5812);
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2690);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2998);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(628);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4714);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(6502);


























// src/cli/amend.ts
async function amendCommand(plan, options) {
  if (plan === void 0 === (options.allow === void 0)) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .TaskfenceError */ .z7(
      "usage",
      "An amendment is either a new plan or more paths.",
      "Run `taskfence amend <plan>` or `taskfence amend --allow <path>`."
    );
  }
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_19__/* .openProject */ .U8)(options.root);
  const config = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_12__/* .loadConfig */ .Z9)(project);
  const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_12__/* .requireTask */ .Hd)(project);
  (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_2__/* .checkAmendable */ .c)(current);
  const cwd = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_19__/* .inside */ .nx)(project.root, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_19__/* .realPath */ .Ye)(process.cwd())) === void 0 ? project.root : process.cwd();
  const proposal = plan === void 0 ? (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .allowing */ .SL)(project, current, options.allow ?? [], cwd, config) : (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .asAmendment */ .ao)(current, (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .withModelSteps */ .fd)(project, (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .proposeFile */ .jy)(project, (0,_chunk_YM5VX43C_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x)(plan, options), config), config));
  const via = await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_21__/* .confirm */ .lJ)(
    options,
    (0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_3__/* .describeTerms */ .XW)(proposal.terms),
    `Amend task ${current.id} to this?`,
    proposal.warnings
  );
  const { task, problem } = (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_4__/* .signLatest */ .ve)(project, (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_2__/* .amend */ .eI)(project, current.id, proposal, config, via, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_12__/* .BY_PERSON */ .io));
  const exported = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_12__/* .exportIfDue */ .eB)(project, task, config, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_12__/* .BY_PERSON */ .io);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_21__/* .answer */ .ZF)(options, (0,_chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(project, exported?.task ?? task, config), [
    `Amended: task ${task.id} is ${task.state}.`,
    ...(0,_chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_5__/* .exportedLines */ .v)(exported)
  ]);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_21__/* .warn */ .R8)([problem, (0,_chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_6__/* .trustWarning */ .D)(project, task)]);
}



/***/ }),

/***/ 1226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ trustWarning),
/* harmony export */   g: () => (/* binding */ forecast)
/* harmony export */ });
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8073);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6502);








// src/fence/forecast.ts
function likelyBase({ root }, task) {
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__/* .baseAt */ .vd)(root, task.fork, task.branch) ?? task.startCommit ?? void 0;
}
function forecast(project, task) {
  const { root } = project;
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoredAmong */ .rO)(root, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceFiles */ .RL)(task)).size > 0) {
    return [
      `Git ignores the evidence, so it would not be committed. Remove the rule that \`git check-ignore -v ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__/* .TASKS_FOLDER */ .uf}\` shows.`
    ];
  }
  const base = likelyBase(project, task);
  const { head, dirty } = task.snapshot;
  if (base === void 0 || head === null) return [];
  try {
    const evidence = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .projectFiles */ .x6)(root, [_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__/* .TASKS_FOLDER */ .uf]);
    const files = dirty.map(({ path, now }) => ({ path, version: now }));
    const trial = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialCommit */ .s6)(root, head, files, [...evidence, ...files.map(({ path }) => path).filter(_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_1__/* .isPolicyFile */ .VE)]);
    return (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_0__/* .audit */ .s)({ root, base, head: trial, branch: task.branch?.replace("refs/heads/", "") }).findings.filter(({ severity }) => severity === "error").map(({ code, path, message, remedy }) => {
      const subject = path === void 0 || message.startsWith(path) ? "" : `${path}: `;
      return `CI will fail with ${code}, if the base is ${base.replace(/^refs\/\w+\//, "")}. ${subject}${message} ${remedy ?? ""}`;
    });
  } catch (error) {
    return [`Could not try the audit: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_6__/* .asTaskfenceError */ .HR)(error).message}`];
  }
}
function trustWarning(project, task) {
  const base = likelyBase(project, task);
  try {
    const signers = base === void 0 ? void 0 : (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_0__/* .readPolicy */ .T)(project.root, base, "On the base branch").signers;
    if (!signers) return void 0;
    const signatures = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__/* .verifyLedger */ .xy)(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .readLogs */ .o_)(project, task)).revisions.at(-1)?.signatures ?? [];
    const trust = (0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_1__/* .createTrust */ .Zg)(signers);
    if (signatures.length === 0 || signatures.some((signed) => trust(signed) !== void 0)) return void 0;
    return `CI will not trust this approval. Add the line that \`taskfence key\` prints to ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__/* .SIGNERS_FILE */ .V7}, in a pull request of its own.`;
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_6__/* .asTaskfenceError */ .HR)(error);
    return `${message} ${remedy}`;
  }
}




/***/ }),

/***/ 4714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ statusAt),
/* harmony export */   VH: () => (/* binding */ preview),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2627);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);






// src/fence/status.ts
function statusOf(project, saved, config) {
  return statusAt(preview(project, saved, config), config, saved.logs.receipts.count);
}
function preview(project, saved, config) {
  const task = structuredClone(saved);
  for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy) task.logs[log].tail = "";
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .observe */ .lB)({ root: project.root, task, config }, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCommandLine */ .QX)());
  return task;
}
function statusAt(task, config, receipts) {
  const judge = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeOf */ .Pb)(task, config);
  const files = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .changedFiles */ .Y_)(task).map((file) => ({
    ...(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .rulingOn */ .Pv)(file, judge),
    origin: file.changedBy.join() === "agent" ? "agent" : "external"
  })).sort((a, b) => a.path < b.path ? -1 : 1);
  const steps = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .progress */ .qB)(task);
  return {
    status: task.state,
    task: {
      id: task.id,
      title: task.revisions[0]?.terms.title ?? "",
      contract: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .latestTerms */ .v$)(task).kind,
      mode: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV)(config, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .latestTerms */ .v$)(task)),
      branch: task.branch?.replace("refs/heads/", "") ?? null,
      revisions: task.revisions.length,
      signed: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .isSigned */ .JI)(task),
      receipts,
      evidence: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceFolder */ .ek)(task),
      exported: !task.unexported,
      driftScore: (0,_chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_0__/* .driftScore */ .c)(
        files.map(({ scope }) => scope === "allowed" && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .fd)(task).some(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .namesNoFiles */ .FV) ? "unfenced" : scope),
        steps.map(({ status }) => status)
      ),
      steps,
      ...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .markOfSteps */ .Av)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .fd)(task)),
      breaches: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .breaches */ .aM)(task, config).map(({ path }) => path),
      files
    }
  };
}




/***/ }),

/***/ 2998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _S: () => (/* binding */ sign),
/* harmony export */   hP: () => (/* binding */ unsignedBy),
/* harmony export */   ve: () => (/* binding */ signLatest)
/* harmony export */ });
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7142);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);







// src/fence/sign.ts
function unsignedBy(project, task, key) {
  const mine = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .publicKeyOf */ .kc)(key).split(" ")[1];
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyLedger */ .xy)(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readLogs */ .o_)(project, task)).revisions.filter(({ signatures }) => signatures.every((signed) => signed.key !== mine)).map((revision) => ({ seq: revision.seq, text: revision.text, approval: revision }));
}
function signLatest(project, task, timeout) {
  try {
    return { task: sign(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .userKey */ .Xh)(project), latestApproval(project, task), timeout) };
  } catch (error) {
    if (!(error instanceof _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7)) throw error;
    return { task, problem: `The approval is not signed yet. ${error.message} ${error.remedy}` };
  }
}
function latestApproval(project, task) {
  for (const line of (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .readChain */ .UM)("receipts.jsonl", (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readLogs */ .o_)(project, task).receipts)) {
    const approval = line.seq === task.revisions.at(-1)?.seq ? line.as(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .receiptSchema */ .KS) : void 0;
    if (approval?.type === "approval") return [{ seq: line.seq, text: line.text, approval }];
  }
  return [];
}
function sign(project, task, key, approvals, timeout) {
  const signatures = approvals.map(({ seq, text }) => ({ seq, signature: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .signAsUser */ .Du)(key, text, timeout) }));
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .updateTask */ .lC)(project, task.id, (draft) => {
    for (const { seq, signature } of signatures) {
      const signer = (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_3__/* .signingKeyOf */ .i$)(signature) ?? "";
      const revision = draft.revisions.find((each) => each.seq === seq);
      if (!revision || revision.signedBy.includes(signer)) continue;
      revision.signedBy.push(signer);
      (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .appendLine */ .Xq)(draft, "seals", (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .linked */ .q)(draft.logs.seals, { type: "signature", approval: seq, signature }));
      draft.unexported = true;
    }
  }).task;
}




/***/ }),

/***/ 2188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ stepsHeading),
/* harmony export */   XW: () => (/* binding */ describeTerms),
/* harmony export */   av: () => (/* binding */ describeSources)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);


// src/report/terms.ts
var MAX_QUOTED = 100;
var ROLES = {
  change: "change",
  "leave-alone": "leave alone",
  "may-mean": "only warn"
};
function describeTerms(terms, most = Infinity) {
  const { title, kind, contract, steps, leaveAlone } = terms;
  const commands = contract.commands.map(
    ({ argv, cwd }) => argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7).join(" ") + (cwd === "." ? "" : ` (in ${cwd})`)
  );
  const rights = kind === "explicit" ? [
    ["write", contract.write],
    ["create", contract.create],
    ["delete", contract.delete]
  ] : [
    ["change", contract.write],
    ["leave alone", leaveAlone]
  ];
  const rows = [...rights, ["protected", contract.protected], ["commands", commands]].filter(([, items]) => items.length > 0).map(([label, items]) => `  ${label.padEnd(12)}${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(items, most)}`);
  return [
    `${title} (${kind === "explicit" ? "explicit contract" : "contract inferred from the plan"})`,
    ...rows.length > 0 ? rows : ["  It names no files and no commands."],
    ...steps.length > 0 ? [stepsHeading(terms)] : [],
    ...steps.slice(0, most).map(({ id, title: title2, files }) => `  ${id}. ${title2}${files.length > 0 ? ` [${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(files, most)}]` : ""}`),
    ...steps.length > most ? [`  and ${steps.length - most} more`] : []
  ];
}
function stepsHeading({ stepsBy }) {
  return stepsBy === "model" ? "Steps (model-made)" : "Steps";
}
function describeSources({ sources, plan }) {
  if (sources.length === 0) return [];
  const lines = plan.split("\n");
  const ordered = sources.toSorted((one, other) => one.line - other.line);
  const rows = ordered.flatMap(({ line, selector, role, confidence }, index) => {
    const text = (lines[line - 1] ?? "").trim();
    const quoted = `  line ${line}: ${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}\u2026` : text}`;
    const row = `    ${ROLES[role].padEnd(13)}${confidence.padEnd(10)}${selector}`;
    return ordered[index - 1]?.line === line ? [row] : [quoted, row];
  });
  return ["Read from", ...rows, "To correct this reading, add --block or --steps, and edit what it prints."];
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




/***/ }),

/***/ 2335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ exportCommand),
/* harmony export */   v: () => (/* binding */ exportedLines)
/* harmony export */ });
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1226);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8691);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);







// src/cli/export.ts
var MOST_WARNINGS = 20;
function exportCommand(options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h_)(options.root);
  const exported = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .exportTask */ .KZ)(
    project,
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .settle */ .G9)(project, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .requireTask */ .Hd)(project)).id,
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z9)(project),
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCommandLine */ .QX)()
  );
  const { task, folder, written } = exported;
  const late = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(task) ? [] : (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .changedFiles */ .Y_)(task).filter(({ sealed, now }) => sealed !== now);
  const warnings = [
    ...late.length > 0 ? [
      `Changed after the task closed, so not sealed: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(late.map(({ path }) => path))}. To cover them, approve a new plan with --adopt.`
    ] : [],
    ...(0,_chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_0__/* .forecast */ .g)(project, task)
  ];
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_4__/* .answer */ .ZF)(
    options,
    { task: { id: task.id }, folder, written, warnings },
    written.length > 0 ? exportedLines(exported) : [`The evidence in ${folder} is up to date.`]
  );
  const more = warnings.length > MOST_WARNINGS ? `${warnings.length - MOST_WARNINGS} more; --json lists them.` : void 0;
  if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_4__/* .warn */ .R8)([...warnings.slice(0, MOST_WARNINGS), more]);
}
function exportedLines(exported) {
  return exported?.written.length ? [`Wrote the evidence to ${exported.folder}. Commit .taskfence with the work.`] : [];
}




/***/ }),

/***/ 5980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
// src/cli/locate.ts


function locate(file, { root }) {
  return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file) : file;
}




/***/ })

};
