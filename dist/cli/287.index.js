export const id = 287;
export const ids = [287];
export const modules = {

/***/ 6287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openPullRequest: () => (/* binding */ openPullRequest)
/* harmony export */ });
/* harmony import */ var _chunk_4HIQMP3P_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8119);
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8785);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(628);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1871);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7142);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1946);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6502);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9988);













// src/github/client.ts



var RETRIES = 2;
var LONGEST_WAIT_SECONDS = 90;
var TIMEOUT_MS = 3e4;
function connect(server, repo) {
  const send = server.fetch ?? fetch;
  const ignore = () => {
  };
  const worthWaiting = (seconds, _request, _client, retries) => retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
  const api = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_11__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_12__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_13__/* .throttling */ .A))({
    auth: server.token,
    baseUrl: server.apiUrl.replace(/\/+$/, ""),
    userAgent: "taskfence",
    // Callers report the failures that matter; some requests are expected to fail.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: {
      fetch: (url, init) => send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) })
    },
    // 429 is the throttling plugin's, which knows how long to wait.
    retry: { retries: RETRIES, retryAfterBaseValue: 500, doNotRetry: [400, 401, 403, 404, 405, 410, 422, 429, 451] },
    throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting }
  });
  const graphqlUrl = server.graphqlUrl ?? `${server.apiUrl.replace(/(\/v3)?\/*$/, "")}/graphql`;
  return { api, repo, graphqlUrl, authenticated: server.token !== void 0 };
}
function statusOf(error2) {
  return error2 instanceof Error && "status" in error2 && typeof error2.status === "number" ? error2.status : void 0;
}
function isRateLimit(error2) {
  return statusOf(error2) === 429 || error2 instanceof Error && /rate limit/i.test(error2.message);
}
function failureOf(error2) {
  if (isRateLimit(error2)) return "GitHub's rate limit was reached";
  const message = (error2 instanceof Error ? error2.message : String(error2)).slice(0, 200).replace(/ - https:\S+$/, "");
  const answered = error2 instanceof Error && "response" in error2 && error2.response !== void 0;
  return answered ? `GitHub answered ${statusOf(error2)} (${message})` : `the request to GitHub failed (${message})`;
}

// node_modules/zod/v4/locales/en.js
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue) => {
    switch (issue.code) {
      case "invalid_type": {
        const expected = getTypeName(issue.expected);
        const receivedType = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .parsedType */ .GWJ)(issue.input);
        const received = getTypeName(receivedType, issue.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue.values.length === 1)
          return `Invalid input: expected ${(0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .stringifyPrimitive */ .B7L)(issue.values[0])}`;
        return `Invalid option: expected one of ${(0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .joinValues */ .jwL)(issue.values, "|")}`;
      case "too_big": {
        const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
        const sizing = getSizing(issue.origin);
        if (sizing)
          return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
        const sizing = getSizing(issue.origin);
        if (sizing) {
          return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${(0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .joinValues */ .jwL)(issue.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue.origin}`;
      case "invalid_union":
        if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) {
          const opts = issue.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/classic/errors.js
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer = (inst, issues) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodError */ .a$H.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .formatError */ .Wk_)(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .flattenError */ .JMU)(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue) => {
    self.issues.push(issue);
    self.message = JSON.stringify(self.issues, _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .jsonStringifyReplacer */ .k8i, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .jsonStringifyReplacer */ .k8i, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodError = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodError", initializer);
var ZodRealError = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodError", initializer, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._parse */ .Tjm)(ZodRealError);
var parseAsync = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._parseAsync */ .Rb)(ZodRealError);
var safeParse = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._safeParse */ .Ody)(ZodRealError);
var safeParseAsync = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._safeParseAsync */ .wGr)(ZodRealError);
var encode = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._encode */ .MvX)(ZodRealError);
var decode = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._decode */ .e2D)(ZodRealError);
var encodeAsync = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._encodeAsync */ .GWO)(ZodRealError);
var decodeAsync = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._decodeAsync */ .or4)(ZodRealError);
var safeEncode = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._safeEncode */ .rhe)(ZodRealError);
var safeDecode = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._safeDecode */ .VSu)(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._safeEncodeAsync */ .v_W)(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._safeDecodeAsync */ .R3)(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .globalConfig */ .crk.localeError)
    (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .config */ .$WB)(en_default());
}
function _ensureDefaultMemoizer() {
  if (!_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .globalConfig */ .crk.memoizer)
    (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .config */ .$WB)({ memoizer: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizer */ .x38)() });
}
var ZodType = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodType */ .W4S.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .clone */ .o8B)(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._overwrite */ .bS9)(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target) {
    return pipe(this, target);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .globalRegistry */ .fd.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .globalRegistry */ .fd.get(this);
    const cl = this.clone();
    _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .globalRegistry */ .fd.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.hide(this, "~standard", {
      ...(0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .standardProps */ .YKJ)(this),
      jsonSchema: {
        input: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .createStandardJSONSchemaMethod */ .uEC)(this, "input"),
        output: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .createStandardJSONSchemaMethod */ .uEC)(this, "output")
      }
    });
  },
  set "~standard"(value) {
    _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.own(this, "spa", value);
  },
  validate(data, params) {
    return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .validate */ .tfT)(this, data, params);
  },
  validateAsync(data, params) {
    return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .validateAsync */ .F02)(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .createToJSONSchemaMethod */ .OAM)(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .globalRegistry */ .fd.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)(
  "_ZodString",
  (inst, def) => {
    _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodString */ .$vM.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .stringProcessor */ .SWw)(inst, ctx, json, params);
  },
  /* @__PURE__ */ _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.derived({
    format: (inst) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst).format ?? null,
    minLength: (inst) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst).minimum ?? null,
    maxLength: (inst) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._regex */ .Fkv)(...args));
    },
    includes(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._includes */ .dRF)(...args));
    },
    startsWith(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._startsWith */ .$S2)(...args));
    },
    endsWith(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._endsWith */ .ERr)(...args));
    },
    min(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._minLength */ .m9B)(...args));
    },
    max(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._maxLength */ .Ebs)(...args));
    },
    length(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._length */ .YAm)(...args));
    },
    nonempty(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._minLength */ .m9B)(1, ...args));
    },
    lowercase(params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._lowercase */ .hH9)(params));
    },
    uppercase(params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._uppercase */ .qFb)(params));
    },
    trim() {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._trim */ .WN0)());
    },
    normalize(...args) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._normalize */ .loG)(...args));
    },
    toLowerCase() {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._toLowerCase */ .Ilv)());
    },
    toUpperCase() {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._toUpperCase */ .xYx)());
    },
    slugify() {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._slugify */ .TLt)());
    }
  })
);
var ZodString = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodString", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodString */ .$vM.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._email */ .Mue)(ZodEmail, params));
  },
  url(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._url */ .Fnx)(ZodURL, params));
  },
  jwt(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._jwt */ .rkn)(ZodJWT, params));
  },
  emoji(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._emoji */ .aCo)(ZodEmoji, params));
  },
  guid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._guid */ .tB6)(ZodGUID, params));
  },
  uuid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._uuid */ .Bem)(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._uuidv4 */ .nA)(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._uuidv6 */ .pYI)(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._uuidv7 */ .wAW)(ZodUUID, params));
  },
  nanoid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._nanoid */ .Dl9)(ZodNanoID, params));
  },
  cuid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._cuid */ .fsu)(ZodCUID, params));
  },
  cuid2(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._cuid2 */ .BjO)(ZodCUID2, params));
  },
  ulid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._ulid */ .CtB)(ZodULID, params));
  },
  base64(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._base64 */ .rty)(ZodBase64, params));
  },
  base64url(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._base64url */ .cUp)(ZodBase64URL, params));
  },
  xid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._xid */ .Pwh)(ZodXID, params));
  },
  ksuid(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._ksuid */ ._zn)(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._ipv4 */ .NyF)(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._ipv6 */ .$O6)(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._cidrv4 */ .UyX)(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._cidrv6 */ .gPm)(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._e164 */ .KBX)(ZodE164, params));
  },
  datetime(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._isoDateTime */ .G1$)(ZodISODateTime, params));
  },
  date(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._isoDate */ .dbS)(ZodISODate, params));
  },
  time(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._isoTime */ .KnZ)(ZodISOTime, params));
  },
  duration(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._isoDuration */ .f25)(ZodISODuration, params));
  }
});
function string(params) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._string */ .Rle)(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodStringFormat", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodStringFormat */ .EYA.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodISODateTime", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodISODateTime */ .KoL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodISODate", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodISODate */ .v1L.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodISOTime", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodISOTime */ .Ax8.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodISODuration", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodISODuration */ .$Nv.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodEmail", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodEmail */ .qGO.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodGUID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodGUID */ .Zc9.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodUUID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodUUID */ .Znh.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodURL", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodURL */ .VYh.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodEmoji", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodEmoji */ .cG4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodNanoID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNanoID */ .Pyd.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodCUID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodCUID */ .bl8.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodCUID2", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodCUID2 */ .Zu1.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodULID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodULID */ .g5t.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodXID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodXID */ .TFq.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodKSUID", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodKSUID */ .GYt.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodIPv4", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodIPv4 */ .Lc$.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodIPv6", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodIPv6 */ .ZyE.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodCIDRv4", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodCIDRv4 */ .CI7.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodCIDRv6", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodCIDRv6 */ .CnV.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodBase64", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodBase64 */ .Dqv.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodBase64URL", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodBase64URL */ .CQL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodE164", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodE164 */ .Oyg.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodJWT", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodJWT */ .h80.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)(
  "ZodNumber",
  (inst, def) => {
    _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNumber */ .vzu.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .numberProcessor */ .Wg7)(inst, ctx, json, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .aggregateChecks */ .Fs0)(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._gt */ .TxR)(value, params));
    },
    gte(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._gte */ .qmM)(value, params));
    },
    min(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._gte */ .qmM)(value, params));
    },
    lt(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._lt */ .AuJ)(value, params));
    },
    lte(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._lte */ .Zm2)(value, params));
    },
    max(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._lte */ .Zm2)(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._gt */ .TxR)(0, params));
    },
    nonnegative(params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._gte */ .qmM)(0, params));
    },
    negative(params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._lt */ .AuJ)(0, params));
    },
    nonpositive(params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._lte */ .Zm2)(0, params));
    },
    multipleOf(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._multipleOf */ .HiR)(value, params));
    },
    step(value, params) {
      return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._multipleOf */ .HiR)(value, params));
    },
    finite() {
      return this;
    }
  })
);
var ZodNumberFormat = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodNumberFormat", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNumberFormat */ .Iab.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._int */ .LKT)(ZodNumberFormat, params);
}
var ZodNull = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodNull", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNull */ .x89.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .nullProcessor */ .InD)(inst, ctx, json, params);
});
function _null2(params) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._null */ .jwX)(ZodNull, params);
}
var ZodUnknown = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodUnknown", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodUnknown */ .GPR.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .unknownProcessor */ .NV$)(inst, ctx, json, params);
});
function unknown() {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._unknown */ .emL)(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodNever", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNever */ .Umr.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .neverProcessor */ .RHI)(inst, ctx, json, params);
});
function never(params) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._never */ .G8g)(ZodNever, params);
}
var ZodArray = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodArray */ .$ps.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .arrayProcessor */ .cYo)(inst, ctx, json, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._minLength */ .m9B)(n, params));
  },
  nonempty(params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._minLength */ .m9B)(1, params));
  },
  max(n, params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._maxLength */ .Ebs)(n, params));
  },
  length(n, params) {
    return this.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._length */ .YAm)(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._array */ .dZg)(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodObjectJIT */ .waU.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .objectProcessor */ .Ec9)(inst, ctx, json, params);
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.extend(this, incoming);
  },
  safeExtend(incoming) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.safeExtend(this, incoming);
  },
  merge(other) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.merge(this, other);
  },
  pick(mask) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.pick(this, mask);
  },
  omit(mask) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.omit(this, mask);
  },
  partial(...args) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params)
  };
  return new ZodObject(def);
}
var ZodUnion = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodUnion", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodUnion */ .L8w.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .unionProcessor */ .iC)(inst, ctx, json, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodIntersection", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodIntersection */ .LJA.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .intersectionProcessor */ .i_6)(inst, ctx, json, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodEnum = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodEnum", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodEnum */ .VOE.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .enumProcessor */ .C0b)(inst, ctx, json, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values, params) => {
    const newEntries = {};
    for (const value of values) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values, params) => {
    const newEntries = { ...def.entries };
    for (const value of values) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodEnum({
    type: "enum",
    entries,
    ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodLiteral", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodLiteral */ .nuC.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .literalProcessor */ .Yvp)(inst, ctx, json, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodTransform */ .Wc_.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .transformProcessor */ .xi8)(inst, ctx, json, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodEncodeError */ .cV1(inst.constructor.name);
    }
    payload.addIssue = (issue) => {
      if (typeof issue === "string") {
        payload.issues.push(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.issue(issue, payload.value, def));
      } else {
        const _issue = issue;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.issue(_issue));
      }
    };
    const output = def.transform(payload.value, payload);
    if (output instanceof Promise) {
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    payload.value = output;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodOptional", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodOptional */ .igI.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .optionalProcessor */ .$k6)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodExactOptional", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodExactOptional */ .RL$.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .optionalProcessor */ .$k6)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodNullable", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNullable */ .ZQr.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .nullableProcessor */ .yqE)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodDefault", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodDefault */ .rvF.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultProcessor */ .mhG)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodPrefault", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodPrefault */ .VFw.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .prefaultProcessor */ .Aa5)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodNonOptional", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodNonOptional */ .N$X.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .nonoptionalProcessor */ .cRF)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ..._chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodCatch", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodCatch */ .t$E.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .catchProcessor */ .Q9s)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .util_exports */ .H3x.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodPipe", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodPipe */ ._mk.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .pipeProcessor */ .fsx)(inst, ctx, json, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodReadonly = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodReadonly", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodReadonly */ .Sbs.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .readonlyProcessor */ .$Xo)(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$constructor */ .xIx)("ZodCustom", (inst, def) => {
  _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .$ZodCustom */ .b03.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* .customProcessor */ .A60)(inst, ctx, json, params);
});
function refine(fn, _params = {}) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._refine */ .fUZ)(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__/* ._superRefine */ .MBo)(fn, params);
}

// src/github/identity.ts
var viewerSchema = object({ data: object({ viewer: object({ login: string() }) }) });
var installationSchema = object({ tokenType: literal("installation") });
async function whoAmI({ api, graphqlUrl }) {
  try {
    const { data } = await api.request(`POST ${graphqlUrl}`, { query: "query { viewer { login } }" });
    return { login: viewerSchema.parse(data).data.viewer.login, certain: true };
  } catch {
    const isApp = installationSchema.safeParse(await api.auth()).success;
    const user = isApp ? void 0 : await api.rest.users.getAuthenticated().catch(() => void 0);
    return { login: user?.data.login ?? "github-actions[bot]", certain: false };
  }
}

// src/github/marker.ts
var MARKER = /^<!-- taskfence:report head=(\w+) run=(\d+) began=(\d+) -->/;
function marker({ head, run, began }) {
  return `<!-- taskfence:report head=${head} run=${run} began=${began} -->`;
}
function stampOf(body) {
  const [, head, run, began] = MARKER.exec(body) ?? [];
  return head === void 0 ? void 0 : { head, run: Number(run), began: Number(began) };
}
function isNewer(theirs, ours, headIsCurrent, now) {
  if (theirs.began > ours.began && theirs.began <= now) return true;
  return !headIsCurrent && theirs.head !== ours.head && ours.run > 0 && theirs.run > ours.run;
}

// src/git/fetch.ts
var FETCH_OPTIONS = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--no-write-fetch-head"];
function fetchForAudit(root, base, head, credentials) {
  const repository = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .tryGit */ .Ii)(root, ["rev-parse", "--is-shallow-repository"]);
  if (repository.stderr.includes("dubious ownership")) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
      "no-checkout",
      "Git will not read the checkout, because another user owns it, as in a container job.",
      `If you trust that user, first run \`git config --global --add safe.directory ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .shellWord */ .r7)(root)}\`.`
    );
  }
  if (repository.status !== 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
      "no-checkout",
      `There is no git repository to audit: ${repository.stderr}`,
      "Check the repository out first. In a workflow, run actions/checkout before Taskfence."
    );
  }
  const shallow = repository.stdout.toString().trim() === "true";
  if ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .askGit */ .gG)(root, ["remote", "get-url", "origin"]) !== void 0) fetch2(root, base, head, shallow, credentials);
  if ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveCommit */ .WL)(root, head) === void 0) throw missing(head);
  const names = "commit" in base ? [base.commit] : [tracking(base.branch), `refs/heads/${base.branch}`, base.lastSeen];
  const known = names.flatMap((name) => name === void 0 ? [] : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveCommit */ .WL)(root, name) ?? []);
  const chosen = known[0] !== void 0 && contains(root, known[0], head) ? known.at(-1) : known[0];
  if (chosen === void 0) throw missing("commit" in base ? base.commit : base.branch);
  return chosen;
}
function fetch2(root, base, head, shallow, credentials) {
  const partial = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .askGit */ .gG)(root, ["config", "--type=bool", "remote.origin.promisor"]) === "true";
  const commits = ["commit" in base ? base.commit : [], head].flat();
  const branches = "branch" in base ? [.../* @__PURE__ */ new Set([base.branch, base.trunk ?? base.branch])] : [];
  const wanted = [
    ...branches.map((branch) => `+refs/heads/${branch}:${tracking(branch)}`),
    ...commits.filter((commit) => shallow || partial || (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveCommit */ .WL)(root, commit) === void 0)
  ];
  if (wanted.length === 0) return;
  const options = [
    ...FETCH_OPTIONS,
    ...shallow ? ["--unshallow"] : [],
    ...partial ? ["--refetch", "--no-filter"] : []
  ];
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .tryGit */ .Ii)(root, ["-c", "protocol.version=2", "fetch", ...options, "origin", "--", ...wanted], {
    env: credentials ? authorization(root, credentials) : {}
  });
  if (result.status === 0) return;
  if ("branch" in base && branches.length > 1 && result.stderr.includes("couldn't find remote ref")) {
    return fetch2(root, { branch: base.branch }, head, shallow, credentials);
  }
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
    "fetch-failed",
    `Could not fetch the history to audit from origin: ${result.stderr.replace(/\s+/g, " ")}`,
    /not our ref|couldn't find remote ref/.test(result.stderr) ? "A branch was force-pushed or deleted after this run began. Use the run for the newest commit." : "Check that origin can be reached and read (in a workflow, `contents: read`), then run again."
  );
}
function authorization(root, { serverUrl, token }) {
  const scope = `${serverUrl.replace(/\/+$/, "")}/`;
  if ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .askGit */ .gG)(root, ["config", "--get-urlmatch", "http.extraheader", scope])) return {};
  const index = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${scope}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`
  };
}
function tracking(branch) {
  return `refs/remotes/origin/${branch}`;
}
function contains(root, tip, commit) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .tryGit */ .Ii)(root, ["merge-base", "--is-ancestor", commit, tip]).status === 0;
}
function missing(name) {
  return new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
    "commit-missing",
    `${name} is not in this repository, and there is no origin to fetch it from.`,
    "Add a remote named origin, or check out the whole history (`fetch-depth: 0`)."
  );
}

// src/github/pull-request.ts
var commitSchema = string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, "expected a commit id");
var branchSchema = string().regex(/^[^\p{Cc} :*?[\\^~]+$/u, "expected a branch name");
var pullRequestSchema = object({
  number: int().positive(),
  user: object({ login: string() }).nullish(),
  base: object({
    ref: branchSchema,
    sha: commitSchema,
    repo: object({ default_branch: branchSchema.optional() }).nullish()
  }),
  head: object({ ref: string().optional(), sha: commitSchema })
});
function subjectOf({ base, head, user }) {
  const tip = { branch: base.ref, lastSeen: base.sha, trunk: base.repo?.default_branch };
  return { base: tip, head: head.sha, author: user?.login, branch: head.ref };
}
function fetchSubject(root, subject, credentials) {
  return { ...subject, root, base: fetchForAudit(root, subject.base, subject.head, credentials) };
}
async function readPullRequest({ api, repo }, number) {
  try {
    const { data } = await api.rest.pulls.get({ ...repo, pull_number: number });
    return pullRequestSchema.parse(data);
  } catch (cause) {
    const why = cause instanceof ZodError ? "the answer is not a pull request" : failureOf(cause);
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
      "pull-request-unreadable",
      `Could not read pull request ${number} of ${repo.owner}/${repo.repo}: ${why}.`,
      "Check the number, and that the token may read pull requests (`pull-requests: read`), then run again.",
      cause
    );
  }
}

// src/github/comment.ts
var REPORT_LIMIT = 65e3;
function postReport(thread, audit2, when, note = "") {
  const drifted = audit2.findings.some(({ severity }) => severity !== "notice") || audit2.files.some(({ scope }) => scope === "outside" || scope === "protected");
  const worthSaying = when === "on-drift" ? drifted : audit2.tasks.length > 0 || audit2.findings.length > 0;
  return post(thread, (0,_chunk_4HIQMP3P_js__WEBPACK_IMPORTED_MODULE_0__/* .renderMarkdown */ .G)(audit2, { limit: REPORT_LIMIT }) + note, worthSaying && !audit2.exempt);
}
function retractReport(thread, error2) {
  return post(thread, (0,_chunk_4HIQMP3P_js__WEBPACK_IMPORTED_MODULE_0__/* .renderUnfinished */ .k)(error2), false);
}
async function post(thread, report, mayCreate) {
  if (!thread.github.authenticated) return { said: "No comment was posted: there is no token.", trouble: true };
  try {
    return { said: await write(thread, report, mayCreate) };
  } catch (error2) {
    if (statusOf(error2) === 403 && !isRateLimit(error2)) {
      return { said: "No comment was posted: the token is read-only, or lacks `pull-requests: write`." };
    }
    return { said: (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .excerpt */ .Kb)(`The comment could not be brought up to date: ${failureOf(error2)}.`), trouble: true };
  }
}
async function write(thread, report, mayCreate) {
  const { github, pull, run, began } = thread;
  const { issues } = github.api.rest;
  const stamp = { head: pull.head.sha, run, began };
  const body = `${marker(stamp)}
${report}`;
  const reports = await listReports(thread);
  const me = reports.length > 0 ? await whoAmI(github) : void 0;
  let mine = reports.filter(({ author, bot }) => author === me?.login || bot && author === `${me?.login}[bot]`);
  const mayBeMine = me?.certain === false && reports.some(({ bot }) => bot);
  if (mine.length === 0 && !mayCreate && !mayBeMine) return "No comment was needed.";
  const live = await readPullRequest(github, pull.number).catch(() => void 0);
  if (live && (live.head.sha !== pull.head.sha || live.base.ref !== pull.base.ref)) {
    return "The comment was left alone: the pull request has changed since this run began.";
  }
  let created;
  if (mine.length === 0) {
    const { data } = await issues.createComment({ ...github.repo, issue_number: pull.number, body });
    created = data.id;
    mine = (await listReports(thread)).filter(({ author }) => author === data.user?.login);
  }
  const [kept, ...spare] = mine;
  const superseded = mine.some((theirs) => isNewer(theirs.stamp, stamp, live !== void 0, Date.now()));
  if (kept && kept.id !== created && !superseded) {
    await issues.updateComment({ ...github.repo, comment_id: kept.id, body });
  }
  for (const { id } of spare.filter((extra) => !superseded || extra.id === created)) {
    await issues.deleteComment({ ...github.repo, comment_id: id }).catch((error2) => {
      if (statusOf(error2) !== 404) throw error2;
    });
  }
  if (superseded) return "The comment was left alone: a newer run has written it.";
  return `${kept && kept.id !== created ? "Updated the" : "Posted a"} comment on pull request ${pull.number}.`;
}
async function listReports({ github: { api, repo }, pull }) {
  const comments = await api.paginate(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull.number,
    per_page: 100
  });
  return comments.flatMap(({ id, user, body }) => {
    const stamp = stampOf(body ?? "");
    return stamp && user ? { id, author: user.login, bot: user.type === "Bot", stamp } : [];
  });
}

// src/github/spoken-lines.ts
var FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
var HIDDEN_OR_QUOTED = /<!--[^]*?(?:-->|$)|<(blockquote|pre|code)\b[^]*?(?:<\/\1>|$)/gi;
function spokenLines(body) {
  const spoken = [];
  let fence;
  let isQuoting = false;
  for (const line of body.replace(HIDDEN_OR_QUOTED, "\u2026").split(/\r?\n/)) {
    const [, marks, rest = ""] = FENCE.exec(line) ?? [];
    if (fence !== void 0) {
      if (marks?.startsWith(fence) && rest.trim() === "") fence = void 0;
    } else if (marks !== void 0 && !rest.includes("`")) {
      fence = marks;
      isQuoting = false;
    } else {
      isQuoting = line.trim() !== "" && (isQuoting || line.trimStart().startsWith(">"));
      if (!isQuoting && !/^(?: {4}| *\t)/.test(line)) spoken.push(line.trim());
    }
  }
  return spoken;
}

// src/github/acceptor.ts
async function findAcceptor(github, pull, digest) {
  const { api, repo } = github;
  const comments = await api.paginate(api.rest.issues.listComments, {
    ...repo,
    issue_number: pull.number,
    per_page: 100
  });
  const refusals = /* @__PURE__ */ new Set();
  const readers = /* @__PURE__ */ new Set();
  for (const { user, body = "", node_id, created_at, updated_at } of comments) {
    if (!user || stampOf(body) || !spokenLines(body).includes((0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_4__/* .acceptCommand */ .O3)(digest))) continue;
    const refuse = (why) => refusals.add(`The acceptance by ${user.login} does not count: ${why}.`);
    if (!pull.user) refuse("the pull request's author is unknown");
    else if (user.login.toLowerCase() === pull.user.login.toLowerCase()) refuse("they opened the pull request");
    else if (user.type === "Bot") refuse("it comes from a bot");
    else if (readers.has(user.login) || !await mayWrite(github, user.login)) {
      readers.add(user.login);
      refuse("they have no write access");
    } else if (updated_at === created_at || await wasNeverEdited(github, node_id)) {
      return { acceptor: user.login, refusals: [] };
    } else {
      refuse("the comment was edited, so post it again");
    }
  }
  return { acceptor: void 0, refusals: [...refusals] };
}
async function mayWrite({ api, repo }, username) {
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === "admin" || data.permission === "write";
  } catch (error2) {
    if (statusOf(error2) === 404) return false;
    throw error2;
  }
}
var neverEditedSchema = object({ data: object({ node: object({ lastEditedAt: _null2() }) }) });
async function wasNeverEdited({ api, graphqlUrl }, id) {
  const query = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
  const reply = await api.request(`POST ${graphqlUrl}`, { query, variables: { id } }).catch(() => void 0);
  return neverEditedSchema.safeParse(reply?.data).success;
}

// src/github/pull-audit.ts
async function auditPullRequest(github, pull, request) {
  const notes = [];
  const couldNotRead = (what) => (error2) => {
    notes.push(`Could not read ${what}: ${failureOf(error2)}.`);
    return void 0;
  };
  let result = (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__/* .audit */ .s)(request);
  if (pull.user && wantsAuthorKeys(request.root, result)) {
    const authorKeys = await signingKeys(github, pull.user.login).catch(couldNotRead("the author's signing keys"));
    if (authorKeys?.length) result = (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__/* .audit */ .s)({ ...request, authorKeys });
  }
  if (result.acceptance) {
    const search = await findAcceptor(github, pull, result.acceptance.digest).catch(couldNotRead("who has accepted"));
    if (search?.acceptor !== void 0) result = (0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_4__/* .accept */ .Ju)(result, search.acceptor);
    notes.push(...search?.refusals ?? []);
  }
  return { result, notes: notes.map((note) => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .excerpt */ .Kb)(note)) };
}
function wantsAuthorKeys(root, { tasks, base }) {
  const hasUnknownKey = tasks.some(
    ({ revisions }) => revisions.some(({ signer }) => signer.fingerprint !== null && !signer.trusted)
  );
  return hasUnknownKey && (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__/* .readPolicy */ .T)(root, base, "On the base branch").signers === void 0;
}
async function signingKeys({ api }, username) {
  try {
    const keys = await api.paginate(api.rest.users.listSshSigningKeysForUser, { username, per_page: 100 });
    return keys.map(({ key }) => key);
  } catch (error2) {
    if (statusOf(error2) === 404) return [];
    throw error2;
  }
}

// src/github/pull.ts
async function openPullRequest(options) {
  const { root, number, env } = options;
  const began = Date.now();
  const github = locate((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_9__/* .askGit */ .gG)(root, ["config", "remote.origin.url"]) ?? "", env);
  const pull = await readPullRequest(github, number);
  const thread = { github, pull, run: 0, began };
  return {
    audit: async () => auditPullRequest(github, pull, fetchSubject(root, subjectOf(pull))),
    comment: async (audit2) => (await postReport(thread, audit2, "always")).said,
    retract: async (error2) => (await retractReport(thread, error2)).said
  };
}
var REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+\/|[:/])([^/]+\/[^/]+?)(?:\.git)?\/?$/;
function locate(origin, env) {
  const [, host, path] = REMOTE.exec(origin) ?? [];
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(env.GITHUB_REPOSITORY || path || "") ?? [];
  if (owner === void 0 || repo === void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
      "repository-unknown",
      "Could not tell which GitHub repository this is.",
      "Set GITHUB_REPOSITORY to owner/name."
    );
  }
  if (!env.GITHUB_API_URL && host !== "github.com") {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
      "server-unknown",
      "origin is not on github.com, so the address of its API is unknown.",
      "Set GITHUB_API_URL: https://api.github.com, or https://<host>/api/v3 for Enterprise Server."
    );
  }
  const server = {
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    graphqlUrl: env.GITHUB_GRAPHQL_URL || void 0,
    token: env.GITHUB_TOKEN || env.GH_TOKEN || void 0
  };
  return connect(server, { owner, repo });
}



/***/ })

};
