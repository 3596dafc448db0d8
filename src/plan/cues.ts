import { anyOf } from "../system/text.js";

// The words around a name. They see lower-case text in which a file is FILE and any other code is CODE.
export const FILE = "\ue000";
export const CODE = "\ue001";

export const CHANGES = anyOf(
  /\b(add|append|insert|edit|fix|extend|implement|export|register|refactor|convert|adjust|patch|bump|extract|document|hook|swap|switch|drop|wrap|split|port|put|bring|align|teach|set|gain|get|build|make|wrote|new)(s|es|ed|ing)?\b/,
  /\b(creat|updat|chang|remov|delet|replac|renam|mov|writ|rewrit|wir|defin|introduc|expos|migrat|merg|inlin|generat|regenerat|handl|enabl|disabl|deprecat|revis|improv|declar|relocat|scaffold|synchroniz|consolidat|integrat)(e|es|ed|ing|ten)?\b|\b(modif|simplif|appl)(y|ies|ied|ying)\b/,
  /追加|変更|修正|作成|削除|除去|リファクタ|更新|実装|新規|移動|置[き換]|差し替|書き換|追記|足す|統合|新增|新建|添加|增加|修改|修复|创建|删|移除|实现|重构|替换|改|加|拆分|调整|补充|迁移|重命名|抽取|추가|수정|생성|삭제|변경|구현/,
  /добав|измен|созда|удал|обнов|замен|реализ|перен[ео]с|исправ|нов(ый|ая)|añad|agreg|crear|criar|créer|modific|modifi|actualiz|atualiz|elimin|adicion|implementar|cambia|anpass|ergänz|registrar|ajout|supprim|hinzu|änder|erstell|entfern|aktualis/,
);

export const CREATES =
  /\b(create[sd]?|new|scaffold|introduce)\b|新規|作成|新建|创建|생성|созда|нов(ый|ая)|crear|criar|créer|erstell/;

/** Words that take a folder whole, as opposed to using it as an address. They see the name between them. */
export const TAKES_FOLDER = anyOf(
  /\b(delete|remove|move|rename|relocate|regenerate|entire|whole)[sd]?:?( the| old| folder| directory)* ?\ue000/,
  /\b(all|every|each|everything|existing)( \w+){0,2} (in|under|inside|below|within) \ue000|(→|->) ?\ue000|\ue000 ?(→|->)|\bmove.* (to|into) \ue000/,
  /\ue000[^\p{L}]*(deleted?|removed?|を?削除|を?移動|配下|以下|下的?(所有|全部))|(删除|移动|удалить|перенести) ?\ue000/u,
);

export const NEGATION = /\b(no|not(?! null)|never|without|avoid)\b|n't|[不无]|しない/;

/** Marks a remark as beside the point. */
export const ASIDE =
  /\b(unrelated|pre-?existing|predates?|ignore the (\w+ )?(warning|error|failure)|not ours|there before|has always|always (warn|fail|complain)|known issue|tracked separately|already fail|revert (any )?\ue000.{0,20} (drift|churn))|无关|历史遗留|無関係|以前から|sans rapport|не связан|no está relacionad|nichts damit/;

/** A paragraph that describes a fault goes on to its cure. */
export const GIVES_FIX =
  /\b(fix|solution)\**:|\bthe (fix is|(bug|fault|cause) (is|lies) in)\b|(修正|対策|修复)\**[:：]/i;

/** Stands before the name of something new. */
export const MAKES = anyOf(
  /\b(create|add|introduce|implement|extract|build|scaffold|set up|new)\b( (an?|the|new))*( (?!to |in |into |from |for |of |on |with )[a-z-]+){0,2}[:* ]+$/,
  /(新建|新規|新增|创建|созда\S+|\bnuev[oa]|\bnov[oa]|\bcrear|\bcriar|\bcréer|\berstelle\S*)( \S+){0,2}[:：* ]*$/,
);

/** Puts new files into a folder. It sees the name. */
export const MAKES_INSIDE = anyOf(
  /\b(new|creat\w+|add|split|break|carve|divide|extract|put|place)\b.*(?<!\b(the|all|every|each|existing) )\b(modules?|files?|components?|classes|helpers?|packages?|hooks?)\b[^\ue000]* (under|in|into|inside|within|to|at) \ue000/,
  /\b(split|extract)\b.* into \ue000|\b(pieces|parts) (in|under) \ue000|(?<!\b(all|every\w*|each|anything|the|existing)( \w+){0,2}) under \ue000|\ue000 ?(に|配下|以下|下|中).{0,20}(新|作成|分割|拆分)|(нов|nuev|nouve|neue|nov[oa])\S* .* (в|en|dentro de|dans|in|em|unter|sous) \ue000/,
);
export const SPLITS = /\b((split|break)( up)?|extract .*) \ue000( up)? into [^\ue000]*(modules|files)[^\ue000]*$/;

/** A sentence that names the things for which the same is to be done. */
export const LIKEWISE =
  /(?<![^.;。])[^.;。]{0,80}(\b(likewise|similarly|ditto|same|repeat|too|as well|equivalent|counterpart|mismo|mesmo|idem|ebenso)\b|同[様理样]|аналогично|то же)[^.;。]{0,80}/;

/** In the background, a change that is still to come, as opposed to what the code does or what was done to it. */
export const INTENDS = anyOf(
  /\b(needs?|must|should|will|has to|have to|requires?|this (plan|change|pr)|the (fix|goal|idea) is)\b(?!( \w+)? not| no )/,
  /^\W*(we )?(add|update|change|fix|move|replace|remove|extend|refactor|introduce)\b|^\W*\ue000 ?(gets|gains|增加|新增|添加)|必要|する[。]?$|需要|应该|将|нужно|надо/,
);

/** Stands just before the folder in which finished plans are kept. */
export const FILES_PLAN = /\b(move|archive) (this|the) plan( file)? (to|into|in|under) $/;

/** Stands anywhere before a name: "do not change the signature in FILE". */
export const RESTRAINS = anyOf(
  /(\bnot|n't|\bnever|\bwithout|\bavoid) (\w+ly )?(touch|modif|chang|edit|alter|updat)\w* [^,:—]*$/,
  /\bno (\w+ )?(changes?|edits?|modifications?)( (is|are|needed|required))* (to|in) ([^\s,:—]+ ){1,5}$/,
  /^\W*(do not|don't|never) (?!forget|just|only)\w+ ((?!but |instead|and |until|before|unless|without|if )[^\s,;:—]+ ){0,8}$/,
  /(不要?|别|无需|不需要?|禁止|勿)(修改|改动|更改|改|动|碰)((?!但|只|仅|而)[^，,；（])*$/,
  /\b(rather than|instead of) (touch|modify|chang|edit|alter|updat)ing ([^\s,:—]+ ){0,3}$/,
);

/** Stands just before a name: "do not touch FILE". */
export const FORBIDS = anyOf(
  /(\bnot|n't|\bnever|\bwithout|\bavoid|\brefrain from|\bno circumstances|\bno (need|reason) to):?( (necessary )?to| be| going to| need to| have to| require)? (\w+ly |hand[- ])?(\w+(,| or|\/) ?){0,2}(touch|modif|chang|edit|alter|updat|delet|remov|rewrit|refactor|commit|stag|affect|go near|add anything to)\w*:?( (the|any|anything|existing|other|files?|in|under|inside|of))* ?$/,
  /\b(no|zero|without( any)?|(not|n't|never) (need|require|involve|make)( any)?) (\w+ )?(changes?|edits?|modifications?|updates?)( (is|are|needed|required|necessary|expected))*( (to|in|for|of|under)|:)( the)? ?$/,
  /((\bnot|n't|\bnever) (touch|modify|change|edit)|\bno (changes?|edits?)( (is|are|needed))* (to|in)) the( [\w-]+){1,3} \($/,
  /\b(except( for)?|excluding|(stay|keep) (out of|off|away from|clear of)|steer clear of|hands off|(unchanged|untouched)( at| in|:)|nothing (changes |(needs )?to (do|change) )?(in|under)|but not|^\W*(avoid|verify only):) ?$/,
  /(不要?|别|无需|不需要?|禁止|勿)(修改|改动|改動|更改|变更|触碰|提交|改|动|動|碰) ?$/,
  /(не (нужно |надо )?(трога|меня|изменя|редактир|коммит)\S*|не лез\S* в|no (se )?(to[cq]|modifi|cambi)\S*|não (alter|modifi|to[cq]|mex)\S*( em| n[oa])?|ne pas (toucher|modifier|commit+er)( à)?|finger weg von|no hagas commit de) ?$/,
  /(без изменений в|sin cambios en|sem alteraç\S+ em|aucune? (modification|changement) (de|dans|à)|keine änderung(en)? (an|in)) ?$/,
);

/** Spares the file, whose name it sees. With more words, as in "skip FILE on Windows", it may be a change. */
export const SPARES = anyOf(
  /^\W*(avoid|skip|leave|keep|preserve|defer) \ue000(\P{L}*$| (for|to) (later|a follow-?up))|\b(exclude|omit) \ue000 from (the|this) (commit|pr|diff)/u,
  /\b(neither|no|zero|without( any)?) \ue000 (file |needs |to |be |is )*(chang|touch|modif|edit|updat)(?!.*\b(except|other than|beyond|besides|apart)\b)/,
  /^\W*(changes to|editing|changing|touching) \ue000 (is|are) (not (need|requ|necess|allow)|unnecess|out of|forbid)/,
);
export const VERDICT = /^\W*no ((code|doc\w*|test) )?(change|edit|update)s?( (is|are|needed|required))*\W*[—–-] $/;

/** Stands just before the name that a rule does not cover. Against a ban, that is the file to change. */
export const EXEMPTS = /\b(except( for| in)?|outside( of)?|other than|apart from|besides|beyond) $/;

/** Follows a name: "FILE stays as it is". */
export const STAYS = anyOf(
  /\b(unchanged|untouched|unmodified|unaffected|as[- ]is|(as|how) it is|as they are|off[- ]limits|a no-go|out of (scope|bounds)|intact|stays put|(stays?|remains?|kept( exactly)?) (the same|as (before|today)))\b/,
  /(\bnot|n't) (be )?(affected|impacted|part of this|in scope|in this (pr|plan|change))\b|^ ?(can stay|stays?|remains?)\W*$|\bcan stay\W*$/,
  /^ (is|are|stays?|remains?|must remain|must stay)( \w+ly)? (frozen|excluded(?! from (?!this))|(byte-)?identical)\b/,
  /\b(no|zero|without)( code| further| source| type)? (changes?|edits?|modifications?|updates?)\b|^ ?(alone\b|be\W*$|out of (the|this) (commit|diff|pr|change))|\b(leave|left)( it| them| this)? alone\b|\bnothing (((has|needs) )?to (change|do)|changes)\b|^\W*keep\W*($|(?=\())|^\W*(none\W*$|already (correct|fine)\b|read-only[;.,(]|read-only\W*$)|^ ?\t ?(keep|none) ?\t/,
  /\b(no (action|work)|nothing)( is)? (needed|required)\b|\bneeds nothing\b|^ is (already correct|fine)( as \w+)?\W*$|^\W*(n\/a|no-op)\W*$|\bleave (it|them)\W*$|^ is read-only( (for|in) this \w+)?\W*$/,
  /^ (is |are )?(deferred|postponed)( until (pr|#|a later|the next).*|\W*$)|^ (is|are|will be) (\w+ed|left) (separately|(for|in|to) (later\b|an? (follow-?up|(later|separate|future) (pr|plan|ticket))))/,
  /(\bnot|n't|\bnever)( need| have| require)?( to| be| being| any)* (touch|modif|chang|edit|alter|updat|committed)\w*|\b(needs?|requires?) no (\w+ )?(change|edit|updat)\w*/,
  /無(改変|変更)|変更(は|の必要は?)?(しない|しません|なし|無し|不要|ない|せず)|影響(は)?(なし|ない)|修正(は)?(しない|不要)|触(ら|れ)ない|コミットしない|そのまま(残|に|$)|残す[^\p{L}]*$|対象外/u,
  /の?(更新|変更|修正)は?行わない|手を(入れ|加え|[つ付]け)(ない|ず)|(編集|改修)(は)?(しない|不要)|いじらない|現状維持|そのまま(使う|使用|利用|維持)/,
  /(不需要?|[无無][需须]?|不用|不必|不做|不作)(任何)?(修改|改[动動]|[变變]更|调整|改)|不(修改|改动|改|[动動]|[变變]|碰)|(不用|无需)动|^[^\p{L}]*无影响|保持[原现][样状]|保留[^\p{L}]*$/u,
  /(수정|변경)(하지| 없| 불필요| 안|할 필요가? 없)|건드리지|그대로 (유지|둔)/,
  /не (трога|(из)?меня(?!ет ))\S*|без изменений|изменений (нет|не)|как есть|(править|менять|трогать)( его)? не (нужно|надо)/,
  /sin cambios|no (se (toca|modifica)|cambia|(requiere|necesita) cambios)|sem alteraç\S*|inalterad|não (muda|(será|é) (alterad|modificad))/,
  /inchangé|ne change pas|ne pas (y )?(toucher|modifier)|aucune? (modification|changement)|unverändert|keine änderung|nicht (ändern|committen|anfassen|[gv]er?ändert|angefasst)/,
  /nessuna modifica|invariat[oa]|ongewijzigd|geen wijziging\w*|(brak|bez) zmian|без змін|tidak (perlu )?diubah|không (cần )?(thay đổi|sửa)/,
);

/** After a remark that a file stays, these show that only part of it does. */
export const EXCEPTION =
  /\b(except|but|only|just|other than|apart from|besides|beyond|otherwise|elsewhere)\b|以外|のみ|だけ|除了|仅|只|кроме|только/;
export const PART = /^ (to |in |of |for )?(the |its |existing |any |lines? |api|behavio|signature|logic|\ue001)/;

/** May stand between a name and "unchanged" without giving that another subject. */
export const FILLER =
  /\b(by this \w+|we|you|is|are|it|this|that|these|they|them|files?|here|needed|required|itself|stays?|remains?|left|leave|kept|keep|will|should|must|can|be|do|does|wo|needs?|requires?|has|have|fine|exactly|works?|pass(es)?|compiles?|continues?|keeps|reused|with|tests?|to|intentionally|deliberately|completely|entirely|also|both|all|so|which is why|therefore|hence|thus|there|confirm|verify|expected|preserved|directory|folder|and|now|still|likely|probably|passing|working)\b|今回|本次|本身|[はもをに는은를을도]|保持|文件|оста\S+|поэтому|así que|daher|bleibt|wird|reste|queda|[^\p{L}\ue001]/gu;

export const CLAUSE_END = /[,;:—–、，(（\t.。]| - |ので|ため|因此|所以| so | and (?=can|may|will|is |are |does|$)/;
export const REASON =
  /\b(so|therefore|hence|thus|why)( \w+){0,3} ?$|(ため|ので|因此|所以|поэтому|así que|daher).{0,3}$/;

/** Follows a name that is the subject of a verb, which then tells what the file does and orders nothing. */
export const DOES = /^\)? (?!(get|gain|need|add|become|change|drop|move|is|are|has|must|should|will|now|to)s?\b)[a-z]/;

/** With these verbs, "from FILE" is where the work is done, and not where something is taken. */
export const ACTS_FROM = /\b(remov|delet|drop|mov|extract|strip|expo[rs]|renam|call|invok|trigger|emit|throw|return)/;

/** Opens a clause that tells what a file does now, so that a verb in it orders nothing. */
export const DESCRIBES = anyOf(
  /^\W*((it|this|which) )?(already|still|currently|only (uses|reads|calls)|is generated|no new|works|uses|calls|reads|handles|exports|defines|contains|provides|delegates|inherits)\b/,
  /^[^\p{L}]*既存の\p{L}{1,8}を(そのまま)?(利用|使用|再利用)/u,
);

/** Opens the sentence or line after such a remark, and orders a change all the same. */
export const ORDERS = /^\W*(add|append|extend|fix|remove|rename|update|新增|添加|增加)(?![a-z])/;

/** Stands just before a name that is a model or a source of facts. */
export const CITES = anyOf(
  /\b(like|see|cf\.?|per|unlike|mirror(s|ing)?|follow(s|ing)?|match(es|ing)?|mimic\w*|reus(e|es|ing)|refer to|similar(ly)? to|based on|according to|analogous to|compared? (to|with)|consistent with|inspired by|model(l?ed| it| this)? (on|after)|parity with|compl(y|ies|ying) with|consult|as in|same as):?( the| how| existing)* ?\(?$/,
  /\b(patterns?|conventions?|approach|style|spirit|example|template|precedent|reference|same \w+|same way)( (used|as|shown|established|found|already))*( (in|from|of|as|at|by)|:)( the)?( existing)? ?\(?$/,
  /(\bthe (same )?way( that)?|just as|, as|\bhow|(, not|rather than|instead of) in|in (accordance|line|keeping) with|(required|mandated|suggested) by|port of|(copied|borrowed|taken|reminder) from)( the)?( existing)? $/,
  /\b(per|according to|follow(s|ing)?|match(es|ing)?|obey\w*|respect\w*|honou?r\w*|(stick|adher|conform)\w* to)( [\w'\ue001-]+){0,4} (rules?|conventions?|guid\w+|polic\w+|style|notes?|section|checklist|advice)( \w+){0,2} (in|of|from|at) $|\((rule|section|§) ?\S+ (in|of) $/,
  /(^|\s)(node|lua|python3?|bash|sh|pytest|ruby|tsx)( -\S+)* $|(按照?|根据|遵循|согласно|según|conforme|de acordo com|de acuerdo con|selon|gemäß|laut) ?[^,，。]{0,30}$/,
  /\b(as|already)( \w+){0,2} (in|by|at) ?$|\balready (uses|calls|imports) $|\b(confirmed|verified) (in|via|by|against)( the)?( \w+)? $|, (confirmed|verified) at $|(?<!\b(ensure|sure) .*)\b(described|documented|specified|explained|shown) in ?$/,
  /(?<!and )\b(see|like|reus(e|ing)|mirror(s|ing)?|similar to|same as)( the)?( existing)? \S+( \w+)? (in|from) ?$/,
  /\b(import(s|ed)?|copy)( the)?( existing)? \S+( \w+)? from ?$/,
  /(参考|参照|参见|类似|仿照|复用|如同|既存の|см\.?|как (в|это делает|делает)|comme le fait|como lo hace|vorbild von|muster von|по аналогии с|по образцу|patrón de|padrão d[eo]|igual que en|analog zu|como en|como em|comme dans|wie in|siehe|voir) ?[:：]?$/,
);

/** Here the example or the pattern is itself what changes, so the name after it is not cited. */
export const CHANGES_EXAMPLE = anyOf(
  /\b(update|fix|change|edit|adjust|remove|replace|add|apply|repeat|document|describe|record|explain)( the| an?| this)?( \w+)? (pattern|convention|approach|style|example|template|reference)s?( in| at| of|:) $/,
  /\b(change|fix|update|adjust|improve|simplify|rework) (how|the way( that)?) $/,
  /\b(mirror|copy) (the|this|that) (same )?(change|fix|edit)s? in $/,
  /(^\W*|\b(make|do|apply|repeat|replace|remove|update|fix) the )same \w+ (in|at) $/,
);

/** Follows a name that is a model or a source of facts. */
export const CITED = anyOf(
  /^ ?(as (an? |the )?(\w+ )?(model|template|reference|example|guide|pattern)|for (reference|context|an example|the pattern)|already (does|has|handles|exports|provides|supports)|does( (it|this|that|for)\b|\W*$)|shows (how|the (pattern|way))|pattern\b)/,
  /^[^\p{L}]*((pattern )?reference( only)?|for reference|read[- ]only(?! mode)|(existing )?pattern (to follow|for))\b/u,
  /^ (passes|exits|requires|says|mandates|forbids)\b|^ (uses|expects)\W*$|^ is (an?|the) (\w+ )?(example|model|precedent)\b/,
  /^ ?[—–:-] ([\w-]+ ){0,3}(pattern|example|template|model) to (follow|copy|mirror)|^ ?[—–:-] (shows how|([\w-]+ ){0,2}reference\W*($|\())/,
  /^[^\p{L}]*reused?( the| its| existing)*[^\p{L}]*$/u,
  /^ ?(の[^、。]{0,20})?(と同[じ様]|を参[考照]|に倣|に従|を再利用|からインポート|に?準拠)|^ ?[를을] 참고/,
  /^ ?は[^、。]{0,40}を参照して(おり|い[るま])/,
);

/** Stands just before a name that the work uses, and so may or may not change. */
export const USES = anyOf(
  /\b(us(e|es|ing)|call(s|ing)?|import(s|ing)?|read(s|ing)?|load(s|ing)?|via|(?<!\b(thread|pass|plumb|propagate) .*)through|by|with|against|next to|alongside|beside|than|of|e\.g\.,?|such as|before|after|because|since|when|that|which)( the)?( (existing|real|current|old))? ?\(?$/,
  /\b(tests? (for|covering)|runs|running|render|mount|mock|stub|copy|back up)( the)?( existing)? $/,
  /\b(extending|extends|implementing|implements|wrapping|wraps|around|(call|link)s? to)( the)?( existing)? $/,
  /\b(defined|declared|exported|located|found|lives?) (in|from) $|\btests? (for|covering|that|of) [^,]*$/,
  /(调用|基于|使用|通过|利用|используя|через|usando|mediante) ?$|(^\W*|: )(this|that|it) (also )?(fixes|makes|keeps|means|lets|ensures)\b/,
);

/** Opens a sentence that describes or surveys a file, which may then turn out to need a change. */
export const SURVEYS =
  /^\W*(note\b|currently|today|the existing|(double-check|cover(?! (it|them|this|that|both) in )|identify|find|locate|explore|analy[sz]e|lint|test) )/;

/** Follows a name that does its part as it is. */
export const SUFFICES = anyOf(
  /^[^\p{L}]*(\w+ )?(no (\w+ ){1,2}(needed|required)|already|still (builds?|compiles?|pass(es)?|works?)|(keeps?|continues? to) (pass|work)\w*|(verify|check|review) only)\b/u,
  /^('s)? (test )?coverage\b|^ (picks up|gets|inherits|follows|is (updated|covered|handled)) .*\bautomatically\b|^ ?(の[^、。]{0,12})?を(利用|使[っいう用]|呼び出)/,
);

export const CONDITIONAL = anyOf(
  /^\W*(make sure|ensure|later|future|stretch( goal)?|nice to have|follow-up( pr)?(?=:))\b|\bwe could\b/,
  /[([](future|later|deferred|postponed|stretch|follow-up|separate pr|not in this)\b|\bunless (it|they)\b|\bthat breaks?\b/,
  /^\W*(if|should (it|they|th\w+))\b|\b(if|as|where|when) (needed|necessary|required|applicable|any|present|appropriate|relevant)\b|\b(only if|if (it|they|there|not)|(?<!\b(add|adds|an|accept|new) )optional|optionally|maybe|possibly|probably|likely|potentially|might|may|consider|either|alternatively|tbd)\b|\(or\b/,
  /必要(に応じ|なら|であれば|があれば)|任意|検討|場合|如需|如有|如果|可选|必要时|필요시|필요하면|если|при необходимости|опционально|si es necesario|se necessário|si nécessaire|au besoin|falls nötig|bei bedarf|ggf\b/,
);

/** Opens a sentence that looks at files rather than changing them. */
export const INSPECTS = anyOf(
  /^[^\p{L}\ue000\ue001]*((then|first|finally|manually|re-?) ?)?(run|verify|check|checkpoint|confirm|validate|inspect|review|read|study|look|grep|search|scan|examine|audit|understand|investigate|execute|deploy|push|commit|open an? (pr|pull)|temporarily)\b/u,
  /(を確認|で確認|を実行|を検証)(する|します)?[^\p{L}]*$|^[^\p{L}]*(运行|验证|确认|检查|阅读|查看|проверить|запустить|убедиться)/u,
);

/** After such a verb, "check for null in FILE" and "push notifications (FILE)" may be what the new code does. */
export const BEHAVES = /^\W*(check|validate|read|verify|run|search|look|push|deploy|review|audit) .*( in(side)? |\()$/;

export const ADDS_DEPENDENCY = anyOf(
  /(^|`)(\$ )?(npm|pnpm|yarn|bun)( (-\S+|workspace)( [@\w./-]+)?){0,3} (add|install|i|remove|rm|uninstall|update|up|upgrade)( -\S+){0,6} [@\w]/m,
  /(^|`)(\$ )?((cargo|uv|poetry|pdm|bundle) (add|remove) |pipenv (un)?install |go get |composer require |(dart|flutter) pub add )/m,
  /\b(add|install|remove|bump|upgrade)\b.{0,60}\b(dev ?)?dependenc(y|ies)\b|\bnew dependenc(y|ies):|^\W*(un)?install `[@\w][\w/-]*`/,
  /(新增|添加|安[装裝]|移除)[^，。；]{0,16}(依[赖賴]|套件)|依存(関係|パッケージ)?[をに]?追加/,
);

export const ADDS_MIGRATION = anyOf(
  /\b(add|create|generate|write)( an?| the)?( new)?( \w+)? migrations?\b|\bnew migration\b|^\W*(\w+ )?migration\W+(add|create)\b|makemigrations|migrate dev/,
  /\balter table \S+ (add|drop|alter|rename)\b|\b(modify|update|change|extend) the( \w+){0,2} (database|db) schema\b/,
  /\balembic (revision|migration)\b|\b(rails g|generate) migration\b|\bmake:migration\b|ecto\.gen\.migration|\bef migrations add\b/,
  /マイグレーション.{0,40}(作成|追加|生成)|(新增|创建|生成|添加).{0,10}迁移|(созда|добав)\S* миграци|миграция: /,
  /(crear|generar|criar|gerar|créer|générer)( \S+){0,2} migra|migration (erstellen|anlegen)|마이그레이션.{0,10}(생성|추가)/,
);

export const ADDS_TRANSLATION = anyOf(
  /\b(add|update)\b.{0,40}\b(translations?|(i18n|locale) (keys?|strings|files))\b|^\W*(i18n|translations)(\W+(add|update)\b|\W*$| \()/,
  /翻訳(キー)?を?追加|(新增|添加|补充).{0,6}(翻译|多语言|国际化)|добав\S* перевод/,
);

/** A step's title that asks for tests or docs. Comments and docstrings lie in the source, so they are not docs here. */
export const WRITES = {
  test: anyOf(
    /(^\W*|\band |, )(add|write|create|update|extend|expand)( (?!(to|in|for|of|that|with|from|so|then|(re-?)?run|pass|a (button|flag)) )[\w/-]+,?){0,4} ((tests?|specs|test suite|pytest cases)(?= (for|that|to|of|cover|in|and|with)|\W*($|\())|test (cases?|coverage))|^\W*(cover|test) .* (with|by|in) (\w+ ){0,2}tests?\b|^(unit )?tests: (?!run|none|n\/a|all|exist)/,
    /テスト(ケース|コード)?[をの]?(追加|作成|更新)|(添加|新增|补充|编写|更新).{0,8}测试(用例)?$|테스트.{0,4}(추가|작성)|(добав|напис|обнов)\S* (\S+ )?тесты?( |$)|покрыть тестами/,
    /^(añadir|agregar|escribir|adicionar|escrever|ajouter|écrire)( \S+){0,2} (tests?|testes|pruebas)( |$)|\btests (\S+ ){0,3}(hinzufügen|schreiben|ergänzen)/,
  ),
  doc: anyOf(
    /(^\W*|\band |, )(add|write|create|update|extend|refresh)( (?!(to|in|for|of|that|with|from|inline|code|api|jsdoc|swagger|openapi) )[\w/-]+,?){0,3} (docs|documentation|user guide)(?= (for|to|on|with|and|about)|\W*($|\())|^\W*(describe|explain) .* in the (docs|(user )?guide)|^\W*document (?!.*(comment|docstring|jsdoc|inline|in code|(pr|commit) |result|finding))/,
    /ドキュメント[をの]?(更新|追加|作成)|(更新|补充|编写)文档|文档更新|문서.{0,4}(업데이트|갱신)|(обнов|добав)\S* документаци/,
    /^(actualizar|atualizar|mettre à jour)( \S+)? documenta|dokumentation (aktualisieren|ergänzen)/,
  ),
};
