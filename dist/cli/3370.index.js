"use strict";exports.id=3370,exports.ids=[3370],exports.modules={2083:(function(z,A,t){t.d(A,{$6:function(){return m},$t:function(){return N},BC:function(){return a},Fi:function(){return q},JH:function(){return I},OH:function(){return Z},Pj:function(){return sn},Tr:function(){return X},ZV:function(){return f},aE:function(){return x},aR:function(){return O},bF:function(){return Q},fq:function(){return R},hi:function(){return J},jq:function(){return T},m9:function(){return S},ng:function(){return L},r5:function(){return k},ri:function(){return E},tF:function(){return i},yv:function(){return u}});var C=t(6215),P=t(6109),W=t(4868),$=t(7878),U=t(1260),l=t(6025),s=t(9780),d=t(8905),h=t(796),p=t(1210),M=t(2416),r=t(6760),K=t.n(r),g=t(3024),w=t.n(g),c=(0,s.Yj)().check((0,s.WN)(),(0,s.m9)(1)),D=(0,s.Ik)({sandbox:(0,s.lq)((0,s.$8)(C.G)),ide:(0,s.lq)(c),allowedDomains:(0,s.lq)((0,s.YO)(c)),denyRead:(0,s.lq)((0,s.YO)(c))});function m(){if((0,h.Ok)())throw new M.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,l.Ye)(S(n||e||"~/.taskfence"))}function S(n){return(0,r.resolve)((0,l.up)(n))}var L=()=>(0,r.join)(m(),"config.json");function k(){const n=L(),e=(0,W.yR)(n);if(!e?.trim())return{};const v={code:"invalid-config",name:"the config",schema:D,comments:!0,fields:()=>`The fields are ${Object.keys(D.shape).join(", ")}.`};return(0,$.u)(e,{file:n,line:1},v).value}function X(n){const e=L(),o=(0,W.yR)(e),{changes:v}=(0,W.dV)(e,(0,P.K)(o?.trim()?o:`{}
`,["ide"],n),"save the editor");for(const j of v)j.apply()}var Y=50,V=63,a=n=>(0,d.sc)(n).slice(0,6);function i(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${a(n)}`;const o=[...e.join("-")];return o.length<=Y?o.join(""):`${o.slice(0,Y-7).join("").replace(/-[^-]{0,15}$/,"")}-${a(o.join(""))}`}function O(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function f({repository:n,name:e,clone:o}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,V-7).replace(/-$/,"")}-${a(o)}`}function u(n){const e=(0,l.t1)(n),o=e?.isRepository?(0,h.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||o===void 0||/^[^/]+:/.test(o)?o:(0,r.resolve)(e.root,o)}var E=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function T(n,e,o={}){const v=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",j=(0,h.Ii)(n,e,{...o,env:{GIT_TERMINAL_PROMPT:v,...o.env}});if(j.status===0)return j.stdout.toString();throw new M.z7("origin-unreachable",`Could not read from origin: ${j.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function I(n,e,o=[]){const v=T(n,["ls-remote","--symref","--",e,...o]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(v)?.[1],refs:new Map([...v.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,j="",H=""])=>[H,j]))}}var _=(0,s.Ik)({description:(0,s.Yj)(),origin:(0,s.Yj)(),base:(0,s.Yj)(),sandbox:(0,s.$8)(C.G),createdAt:(0,s.Yj)(),git:(0,s.lq)((0,s.g1)((0,s.Yj)(),(0,s.Yj)())),start:(0,s.lq)((0,s.Yj)())}),y=({folder:n})=>(0,r.join)(n,"task.json"),R=({repository:n,name:e})=>`${n}/${e}`;function N(n,e){return{...(0,h.IV)(m(),`${n}/${e}`),repository:n,name:e}}function J(n){const e=`${JSON.stringify(_.parse(n),null,2)}
`;(0,U.fR)(y(n),e,n.folder)}function x(n){const{data:e}=_.safeParse((0,M.qF)((0,M.CD)(()=>(0,g.readFileSync)(y(n),"utf8"))));return e&&{...n,...e}}function Z(n){const e=v=>new M.z7("broken-task",`Task ${R(n)} is broken: ${v}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${R(n)}\`.`),o=x(n);if(!o)throw e(`${y(n)} cannot be read.`);if(o.start===void 0||!(0,g.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,l.Ye)(n.clone)!==n.clone||!(0,g.existsSync)((0,r.join)(n.clone,".git")))throw e("its clone is gone.");return{...o,start:o.start}}function Q(){const n=(0,r.join)(m(),"tasks");return b(n).flatMap(e=>b((0,r.join)(n,e)).map(o=>N(e,o)))}function b(n){return((0,g.existsSync)(n)?(0,g.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?o.name:[]).sort()}function q(n,e=Q()){return e.filter(({name:o})=>o===n.name).length>1?R(n):n.name}function sn(n,e){const o=Q(),v=(0,l.Ye)((0,r.resolve)(e)),j=(0,h.oj)(v),H=B=>{if(o.length===0)return"Start one with `taskfence new <description>`.";const cn=B.map(fn=>q(fn,o));return`Name one of: ${(0,p.yU)(cn,20)}.`};if(n.length===0){if(j)return{...j,repository:(0,r.basename)((0,r.dirname)(j.folder)),name:(0,r.basename)(j.folder)};throw new M.z7("no-such-task",`${v} is not in a task's clone.`,H(o))}const G=n.join(" "),nn=G.normalize("NFC"),tn=o.filter(B=>B.name===nn||R(B)===nn),F=tn.length>0||/^\S*\/\S*$|^\.+$/.test(G)?tn:o.filter(B=>B.name===i(G));if(F.length===0)throw new M.z7("no-such-task",`There is no task named "${G}".`,H(o));const en=F.length>1?u(e):void 0,rn=B=>(0,l.nx)(B.clone,v)!==void 0||en!==void 0&&x(B)?.origin===en,[on,...an]=F.length>1?F.filter(rn):F;if(on&&an.length===0)return on;throw new M.z7("ambiguous-task",`Several repositories have a task named "${G}".`,H(F))}}),6109:(function(z,A,t){t.d(A,{K:function(){return P},y:function(){return W}});var C=t(9370);function P($,U,l){const s=/^[ \t]+(?=")/m.exec($)?.[0]??"  ",d=!s.startsWith("	"),h=$.includes(`\r
`)?`\r
`:`
`,p={insertSpaces:d,tabSize:d?s.length:4,eol:h};return(0,C.ct)($,(0,C.JP)($,U,l,{formattingOptions:p}))}function W($,U){const l=(0,C.cZ)($),s=l&&(0,C.Wc)(l,U),d=s?.parent?.type==="property"?s.parent:s,h=d?.parent?.children;if(!d?.parent||!h)return $;const[p,M]=[h[h.indexOf(d)-1],h[h.indexOf(d)+1]],r=(K,g)=>$.slice(0,K)+$.slice(g);return p?r(p.offset+p.length,d.offset+d.length):M?r(d.offset,M.offset):r(d.parent.offset+1,d.parent.offset+d.parent.length-1)}}),4868:(function(z,A,t){t.d(A,{GV:function(){return p},PS:function(){return w},dV:function(){return g},eo:function(){return M},g7:function(){return K},yR:function(){return r}});var C=t(1260),P=t(6025),W=t(796),$=t(1210),U=t(2416),l=t(3024),s=t.n(l),d=t(6760),h=t.n(d);function p(c){return{changes:[...new Map(c.flatMap(({changes:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:c.flatMap(({warnings:m})=>m)}}var M={changes:[],warnings:[]};function r(c){if(!(0,l.existsSync)(c))return;const D=(0,l.readFileSync)(c);return(0,$.g7)(D,c),D.toString().replace(/^\ufeff/,"")}function K({root:c},D){const m=(0,d.join)(c,D);if((0,P.nx)(c,(0,P.Ye)(m))!==void 0)return m;throw new U.z7("outside-project",`${D} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function g(c,D,m){return r(c)===D?M:{changes:[{file:c,does:m,apply:()=>{const L=(0,P.Ye)(c),k=(0,l.statSync)(L,{throwIfNoEntry:!1})?.mode;(0,l.mkdirSync)((0,d.dirname)(L),{recursive:!0}),(0,C.fR)(L,D,(0,d.dirname)(L)),k!==void 0&&(0,l.chmodSync)(L,k)}}],warnings:[]}}function w(c,D,m){const S=g(c,D,m);return S.changes.length===0||!/^(\{\s*\})?$/.test(D.trim())||!(0,W._N)(c)?.isFile()?S:{changes:[{file:c,does:m,apply:()=>(0,l.rmSync)(c)}],warnings:[]}}}),1260:(function(z,A,t){t.d(A,{ET:function(){return l},fR:function(){return d},v8:function(){return s}});var C=t(6025),P=t(3024),W=t.n(P),$=t(6760),U=t.n($);function l(h,p){try{return p(h)}finally{(0,P.closeSync)(h)}}function s(h,p){return l((0,P.openSync)(h,"wx",384),M=>{const r=p(K=>(0,P.writeFileSync)(M,K));return(0,P.fsyncSync)(M),r})}function d(h,p,M){const r=(0,$.join)(M,`draft-${(0,C.Os)()}`);try{(0,P.writeFileSync)(r,p),(0,P.renameSync)(r,h)}finally{(0,P.rmSync)(r,{force:!0})}}}),3370:(function(z,A,t){t.r(A),t.d(A,{completionCommand:function(){return X}});var C=t(2083),P=t(6109),W=t(4868),$=t(7878),U=t(1260),l=t(6025),s=t(9780),d=t(8905),h=t(796),p=t(3751),M=t(685),r=t(1210),K=t(2416),g=a=>`command taskfence completion ${a} --names 2>/dev/null`;function w(a){return a.flatMap(({path:i,options:O})=>O.flatMap(({flags:f,values:u})=>u?{at:f.map(E=>`${i} ${E}`),values:u}:[]))}function c(a,i){const O=E=>E.map(r.r7).join("|"),f=w(a),u=[...f.map(({at:E,values:T})=>`${E.map(I=>`${(0,r.r7)(`${I}:`)}*`).join("|")}) ${i.values(T)}`),...a.flatMap(({path:E,commands:T,options:I,operands:_})=>[`${(0,r.r7)(`${E}:-`)}*) ${i.described(I.flatMap(({flags:y,description:R})=>y.map(N=>[N,R])))}`,`${(0,r.r7)(`${E}:`)}*) ${T.length>0?i.described(T.map(({name:y,description:R})=>[y,R])):i.values(_)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${O(a.slice(1).map(({path:E})=>E))}) at="$at $word" ;;
      ${O(f.flatMap(({at:E})=>E))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${u.map(E=>`    ${E} ;;`).join(`
`)}
  esac`}function D(a){const i=f=>`offered=${(0,r.r7)(f.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${c(a,{described:f=>i(f.map(([u])=>u)),values(f){return f==="files"?"files=yes":f==="tasks"?`offered=$(${g("bash")})`:i(f)}})}
  COMPREPLY=()
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
  for word in $offered; do
    case $word in "$current"*) COMPREPLY+=("$word") ;; esac
  done
}
complete -F _taskfence taskfence
`}function m(a){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${c(a,{described:O=>`offered=(${O.map(f=>(0,r.r7)(f.join(":"))).join(" ")})`,values(O){return O==="files"?"_files; return":`offered=(${O==="tasks"?`$(${g("zsh")})`:O.map(r.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function S(a){const i=u=>`'${u.replace(/['\\]/g,"\\$&")}'`,O=u=>u==="files"?"-F":`-a ${i(u==="tasks"?`(${g("fish")})`:u.join(" "))}`,f=a.flatMap(({path:u,commands:E,options:T,operands:I})=>[...E.map(({name:_,description:y})=>`-a ${_} -d ${i(y)}`),...T.map(({flags:_,description:y,values:R})=>{const N=_.map(x=>x.replace(/^--?/,Z=>Z==="-"?"-s ":"-l ")),J=R===void 0?[]:[R==="files"?"-r":"-x",O(R)];return[...N,...J,"-d",i(y)].join(" ")}),...I.length>0?[O(I)]:[]].map(_=>`complete -c taskfence -n '__taskfence_at ${u}' ${_}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${a.map(({path:u})=>i(u)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${w(a).flatMap(({at:u})=>u.map(i)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${f.join(`
`)}
`}var L={bash:D,zsh:m,fish:S},k={name:"tasks",path:"files",plan:"files",host:[...M.Wq,"all","git"]};function X(a,i,{names:O}){O?(0,p.yy)((0,C.bF)().map((f,u,E)=>(0,C.Fi)(f,E))):process.stdout.write(L[i](Y(a,a.name())))}function Y(a,i,O=[]){const f=a.createHelp();f.showGlobalOptions=!0;const u=f.visibleCommands(a),[E]=a.registeredArguments,T={path:i,commands:u.map(_=>({name:_.name(),description:_.description()})),options:[...f.visibleOptions(a),...f.visibleGlobalOptions(a)].map(_=>({flags:[_.long??[],_.short??[]].flat(),description:_.description,values:_.required?V(_,/<([\w-]+)/.exec(_.flags)?.[1]):void 0})),operands:a.name()==="help"?O:V(E,E?.name())},I=T.commands.map(({name:_})=>_);return[T,...u.flatMap(_=>Y(_,`${i} ${_.name()}`,I))]}function V(a,i=""){return a?.argChoices??k[i]??[]}})};
