import { anyOf } from "../system/text.js";
import { plainText } from "./plain-text.js";

/** What a part of the plan is for, which decides what naming a file there means. A label takes the first that fits. */
const LABELS = {
  "leave-alone": anyOf(
    /^(\w+ ){0,4}(not|never|don't|won't|doesn't) (to |be |being |going to |need |needing |require |requiring )*(touch|modif|chang|edit|alter|updat|rewrit)\w*( (these|this|any|the following)( \w+)?)?$/,
    /^(?!as-is$)(\w+ ){0,4}(unchanged|untouched|unmodified|unaffected|as[- ]is|as they are|off[- ]limits|(stay|remain)s? the same)( files?| code)?$/,
    /^(unchanged|untouched|unmodified|unaffected) \w+$|^non-changes$|^read-only files$/,
    /^(do-not|must-not|no)-(touch|change)\b|^files (to avoid|(to not|not to) create)$|^nothing to change$/,
    /^(files? |things |what (is )?)?(\w+ly )?(to |we )?(leave|left|keep|preserve)( \w+)?( alone| intact| the same)$|^(leave|(safe )?to skip|safe to skip|hands off|frozen|protected( files| paths)?)$/,
    /^(\w+ ){0,3}(no|without) (code )?(changes?|modifications?|edits?)( (needed|required|necessary|expected))?( (to|in|for)( these( \w+)?)?)?$/,
    /\b(not|never|don't) (touch|modify|change|edit)\b.*\b(following|these|below)\b|^what (stays|remains|does not change|doesn't change)|^forbidden|^not (affected|impacted)/,
    /変更(しない|されない|なし|不要|禁止|対象外)|無(改変|変更)|修正(しない|不要)|触らない|対応不要|影響(なし|しない)|不受影响|不碰|不需?要?(修改|改动|变更)|^(不|不需要|不用|无需)[改动变](的.{0,4})?$|无需(修改|改动|变更)|保持(不[变动]|原样)|수정하지|변경하지|변경 없|건드리지/,
    /не (трога|меня|изменя)|без изменений|no (tocar|modificar|cambia)|sin cambios|não (alterar|modificar|tocar|muda)|ne pas (toucher|modifier)|ne change pas|nicht (änder[nt]|anfassen)|unverändert/,
  ),
  deferred: anyOf(
    /^(?!in.scope).*out[- ]of[- ]scope|^(\w+ly )?out of this \w+$|not in (this )?(scope|pr|plan|change)|outside (the |of )?scope|^(non|anti)[- ]?goals?|\bnot (doing|do$|included|covered|planned|part of)|won't (do|fix)|will not do/,
    /^(what )?(must|should|do) not( (have|do))?$|^(what )?not to do$|^don'?ts?$|^(rejected|dropped|ruled out)( \w+)?$/,
    /^(what )?(this( \w+)?|we)( \w+ly)? ((does|do|will) not|doesn't|don't|won't) \w+$/,
    /^no( \S+){1,3} (changes?|edits?)( needed| required)?$|^not (needed|required)$|^already (correct|done|in place)$/,
    /^(files? |what )?(to |we )?(keep|preserve|retain)$|^(kept|preserved|retained)( files?)?$|^残す(もの|ファイル)|削除しない/,
    /^(explicit(ly)? )?(deferred|excluded|exclusions)($| (to|from|for|until|work|items?|files?|scope|questions|tasks|and|\/))/,
    /^future( work| (\w+(ment|tion|sion)|idea|step|phase|task)s)?$|^follow[- ]?ups?( work| items| prs?)?$|^((left )?for )?later$|^out( of boundary)?$|^scope boundaries/,
    /対象外|範囲外|スコープ外|やらない|今後の|不在(本|范围)|不做|不涉及|非目[标標]|范围外|暂缓|延后|不包[含括]|범위 (밖|외)|제외/,
    /вне (рамок|скоупа|области)|не входит|не в этом|не делаем|fuera de(l)? alcance|fora d[eo] escopo|hors (périmètre|champ)|nicht im umfang/,
  ),
  reference: anyOf(
    /^((code|key|external|related) |cross-)?(references?|sources|links|resources|see also|prior art|further reading|alternatives( considered)?)( (&|and) \w+| files?| only| implementations?)?$/,
    /^(\w+ ){0,2}(patterns?|conventions?|examples?|code|utilities|helpers|functions|files?) (to|for) (follow|match|reuse|copy|mirror|read|reference|study|review|understand|context)/,
    /^(existing|current) .* (to|we|we will|being) reused?$|^reus(ed|able) \w+( \w+)?$|^\w+s to reuse$|^(mandatory|required) reading|^(context references|as-is|parent plan|builds on)$|^reference(s reviewed| map)$/,
    /^(existing (patterns?|utilities|helpers|building blocks)|related( work| docs| documents| issues)?$|reuse[sd]?$|read( first| before \w+|[- ]only)?$|(spec|design doc|research|input|consumes|origin|depends on|prerequisites|post-completion|rollback( plan)?)$)/,
    /^(参考|参照|関連|再利用|親プラン|关联|相关文档|复用|참고|참조|ссылки|референс|referencias|referências|références|referenzen)/,
  ),
  files: anyOf(
    /^(\w+ ){0,2}files?(\/\w+)?( (to|that|that will|that need|being|we will|you will))?( be)? ?(modif|chang|creat|add|edit|updat|delet|remov|touch|affect|involv|impact|summary|list|map|structure|manifest|inventory)/,
    /^((new|modified|changed|affected|impacted|target|touched|deleted|removed|renamed|moved|added|edited|created|updated|critical|key|in[- ]scope)( ?[/&] ?| and | )?)*(files?|file\(s\)|paths?)$/,
    /^(to |à |a |zu )?(in[- ]scope|existing|modifier|supprimer|créer|eliminar|löschen|erstellen|修正|新規作成|изменить|создать|удалить|modificar|crear|ändern|neu|修改|新增|新建|删除|変更|新規|削除|対象|create|modify|edit|update|delete|remove|move|rename|add|new|modified|created|deleted|removed)$/,
    /^(affected (components|modules|areas|code)$|summary of (file )?changes|changes? (by|per) file)/,
    /(変更|修正|対象|作成|削除|追加|新規|更新).{0,6}ファイル|^ファイル(一覧|構成)?$|(修改|改动|变更|涉及|新增|新建|删除).{0,4}文件|^文件(清单|列表|变更|改动)?$|(수정|변경|대상).{0,6}파일/,
    /^(\S+ )?(файлы?|archivos?|arquivos?|fichiers?|dateien)( |$)/,
  ),
  checks: anyOf(
    /^(([\w-]+ ){0,2}(verification|verify|testing|qa)|((final|manual|automated) )?validation)( (&|and) \w+| steps?| scenarios| plan| checklist| commands?| strategy| approach| reference| results?| notes)?$/,
    /^((unit|manual|integration|e2e|automated) )?(tests?|checks?)( (plan|strategy|scenarios|cases|commands?))?$|^how to (test|verify)|^(run|expected|evidence|commands( you will need)?)$/,
    /^(manual |smoke )?(test|qa|repro(duction)?) steps$|^steps to (test|verify|reproduce)|(再現|確認|検証|テスト)手順|(验证|测试|复现)步骤/,
    /(success|acceptance|done|exit|completion) criteria$|^(definition of done|done when|acceptance|stop conditions)$/,
    /^(検証|動作確認|確認(方法|事項|手順)|テスト(方針|計画|方法)?$|完了条件|受け入れ|验证|验收|测试(计划|方案|与|策略|$)|검증|테스트 ?(계획|방법)?$)/,
    /^(проверка|верификация|тестирование|критерии|verificaci[oó]n|verificação|vérification|verifi(kation|zierung)|pruebas)/,
  ),
  background: anyOf(
    /^(context|background|history|discoveries|observations|surprises|what we (saw|learn\w+|found|know)|overview|summary|goals?|objectives?|motivation|problem( statement| frame)?|purpose|status|rationale|tl;dr)( (&|and) \w+)?$/,
    /^(why( |$)|relevant code|existing (code|behaviou?r)|system-wide impact|symptoms?|lessons|root cause|(\w+ed |the )?current (state|behaviou?r|situation|implementation|architecture|flow|code)|what (already )?exists|(key|pending) assumptions|key (discoveries|findings)|findings|investigation|analysis|research)/,
    /^(risks?|open questions|assumptions|(decision|execution|progress) log|edge cases|trade-?offs|(\w+ )?notes|considerations|git workflow|progress tracking)( (&|and|\/) [\w -]+| considerations)?$/,
    /^(背景|コンテキスト|上下文|経緯|现象|現象|历史|概要|目的|現状|原因|課題|問題|調査|リスク|概述|执行记录|发现|症状|目标|现状|问题|根因|风险|배경|개요|목표|현황|현재 (상태|구조))(と.{1,6}| 파악| 분석|与.{1,6}|分析|点|結果|の問題)?$/,
    /^(контекст|обзор|цель|проблема|риски|текущее состояние|что уже есть.*|(estado|entendimento|situa\S+|état) ac?tu[ae]l|симптом|причина|наблюдения|síntoma|causa( raíz)?|hallazgos|ursache|erkenntnisse|contexto|objetivo|resumen|resumo|contexte|objectif|kontext|hintergrund|vorgeschichte|antecedentes|historique|constat|история|предыстория|ziel)$/,
  ),
  steps: anyOf(
    /^(\w+[ -]){0,2}(steps|tasks|to-?dos?|phases|milestones|units|sequence|order|rollout|breakdown|work items)$|^sequencing$|^(implementation|task|migration) checklist/,
    /^(order|sequence) of|^(implementation|execution|action|work)? ?plan( of work)?$|^step[- ]by[- ]step/,
    /手順|ステップ|タスク|実装(順|計画)|步骤|顺序|任务|实施计划|단계|순서|шаги|этапы|задачи|порядок|план|pasos|tareas|passos|tarefas|etapas|étapes|tâches|schritte|aufgaben/,
  ),
  work: anyOf(
    /^(\w+ ){0,2}(approach|implementation|changes?|solution|design|fix(es)?|remedy|remediation|resolution|cure|work|edits|modifications)( (required|details|overview|outline|by \w+))?$/,
    /^(設計|设计)$|変更|修正|実装|方針|やること|改动|修改|修复|対策|correctif|correction|correção|实现|实施|方案|구현|변경|изменени|реализаци|решение|исправление|solución|lösung|cambios|implementa|alterações|umsetzung|änderungen/,
  ),
};

export type Section = keyof typeof LABELS;
export const SECTIONS = Object.keys(LABELS) as Section[];
export const isWork = (section: Section): boolean => section === "files" || section === "steps" || section === "work";

// As the whole of an aside, these speak of its topic, whatever that is: "Backend (no changes)".
const SPARED =
  /^(no changes?( needed| required)?|unchanged|untouched|do not (touch|modify|edit)|変更(しない|なし|不要)|不[改动变]|无需(修改|改动)|без изменений)$/;
export const POSTPONED = /^(future( work)?|deferred|out of scope|not in this \w+|本次不做|暂缓|将来(課題)?|対象外)$/;

// "Unchanged by design" and "Not modified in this PR" say no more than their first words.
const EMPHASIS = /(?<=ed|ing|alone) ((in|by) this \w+|by design|on purpose)\b| and why\b/;

const MAX_LABEL = 60;
// Digits go with the other marks that are trimmed, but these numbers are letters.
const CHAPTER = /^([(（]([一二三四五六七八九十]+|\d+)[)）]|[一二三四五六七八九十]+[、.．]|([ivx]+|[a-h])[.)] )/;

/** What a heading or a label such as "Files to modify" announces; undefined when it is just a title. */
export function sectionOf(label: string): Section | undefined {
  const text = plainText(label).toLowerCase().replaceAll("’", "'").replaceAll("_", " ").replace(CHAPTER, "");
  const [head = "", ...asides] = text.split(/[(（:：,]| [-–—]+ /).map(trimLabel);
  // "Key files (do not modify)" is decided by its aside, but "Step 2: keep the API unchanged" is a step.
  const isList = LABELS.files.test(head) || /^(scope|existing|other|files? )/.test(head);
  const says = (cue: RegExp): boolean => asides.some((aside) => aside.length <= MAX_LABEL && cue.test(aside));
  if (says(SPARED) || (isList && says(LABELS["leave-alone"]))) return "leave-alone";
  if (isList && says(/^(for )?(reference|context|read[- ]only)/)) return "reference";
  if (says(POSTPONED)) return "deferred";
  return head.length > MAX_LABEL ? undefined : SECTIONS.find((section) => LABELS[section].test(head));
}

const trimLabel = (text: string): string =>
  text.replace(EMPHASIS, "").replace(/^[^\p{L}]+|(?<=\p{L})[^\p{L}]+$|[,']s?(?= )|'(?=re|ll|m )/gu, "");

/** The label that a paragraph or list item starts with: "**Verify**: ...", "Files to modify:" or "**Out of scope**". */
export function labelOf(text: string): string | undefined {
  const [, bold, plain] =
    /^\*\*([^*`]{1,80})\*\*(?= ?[:：(（]|$|(?<=[:：.]\*\*))|^([^`:：\n/]{1,100})[:：](?!\/|\d)/.exec(text) ?? [];
  return bold ?? plain;
}

/** The section inside a heading or label that announces `own`, within the section `outer`. */
export function enter(outer: Section, own: Section | undefined): Section {
  if (own === undefined || own === "leave-alone") return own ?? outer;
  return outer === "leave-alone" || outer === "deferred" || outer === "reference" ? outer : own;
}
