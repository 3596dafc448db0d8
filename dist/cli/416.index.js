export const id = 416;
export const ids = [416];
export const modules = {

/***/ 1416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listCommand: () => (/* binding */ listCommand),
/* harmony export */   verifyReceiptsCommand: () => (/* binding */ verifyReceiptsCommand)
/* harmony export */ });
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6760);













// src/cli/receipts.ts


function listCommand(options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__/* .openProject */ .U8)(options.root);
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .requireTask */ .Hd)(project);
  const chain = [...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .readChain */ .UM)(`${(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .taskFolder */ .AD)(project, task.id)}/receipts.jsonl`, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readLogs */ .o_)(project, task).receipts)];
  const shown = chain.slice(-(options.limit ?? Infinity));
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(
    options,
    shown.map(({ value, hash }) => ({ ...value, hash })),
    shown.map((line) => {
      const receipt = line.as(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .receiptSchema */ .KS);
      return `${String(line.seq).padStart(4)}  ${receipt.at.slice(0, 19)}Z  ${receipt.type.padEnd(9)} ${summary(receipt)}`.trimEnd();
    })
  );
}
function summary(receipt) {
  const changes = "changes" in receipt ? (receipt.changes ?? []).map(({ change, path }) => `${change} ${path}`) : [];
  switch (receipt.type) {
    case "approval":
      return receipt.terms.title;
    case "state":
      return [receipt.state, receipt.reason].filter(Boolean).join(": ");
    case "call": {
      const programs = (receipt.commands ?? []).map(({ program }) => program);
      const call = [receipt.host, receipt.tool, receipt.call, receipt.outcome].filter(Boolean).join(" ");
      return [call, (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)([...programs, ...changes])].filter(Boolean).join(": ");
    }
    default:
      return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(changes);
  }
}
function verifyReceiptsCommand(options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__/* .openProject */ .U8)(options.root);
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .requireTask */ .Hd)(project);
  const about = { task: { id: task.id } };
  const fault = ledgerFault(project, task) ?? copyFault(project, task);
  if (fault) {
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(options, { valid: false, ...about, message: fault.message, remedy: fault.remedy }, [
      fault.message,
      fault.remedy
    ]);
    process.exitCode = _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT */ .dc.failedCheck;
    return;
  }
  const receipts = task.logs.receipts.count;
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(options, { valid: true, ...about, receipts }, [
    `The chain of task ${task.id} holds: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(receipts, "receipt")}.`
  ]);
}
function ledgerFault(project, task) {
  try {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyLedger */ .xy)(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readLogs */ .o_)(project, task));
    return void 0;
  } catch (error) {
    if (error instanceof _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenEvidence */ .BU) return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .damagedState */ .V2)(project, error.message, error);
    if (error instanceof _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7 && error.code === "damaged-state") return error;
    throw error;
  }
}
function copyFault({ root }, task) {
  const folder = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceFolder */ .ek)(task);
  const read = (log) => {
    const path = `${folder}/${log}.jsonl`;
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_11__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(root, path))) throw new _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenEvidence */ .BU(path, void 0, "the file is missing.");
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_11__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(root, path));
  };
  try {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_11__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(root, folder)))
      (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .verifyEvidence */ .Jm)(folder, { receipts: read("receipts"), drift: read("drift"), seals: read("seals") });
    return void 0;
  } catch (error) {
    if (error instanceof _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenEvidence */ .BU) return error;
    throw error;
  }
}



/***/ })

};
