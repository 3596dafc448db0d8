"use strict";exports.id=360,exports.ids=[360],exports.modules={9683:(function(z,L,t){t.d(L,{ET:function(){return P},fR:function(){return i},v8:function(){return o}});var R=t(4619),p=t(3024),I=t.n(p),M=t(6760),v=t.n(M);function P(a,_){try{return _(a)}finally{(0,p.closeSync)(a)}}function o(a,_){return P((0,p.openSync)(a,"wx",384),E=>{const D=_(j=>(0,p.writeFileSync)(E,j));return(0,p.fsyncSync)(E),D})}function i(a,_,E){const D=(0,M.join)(E,`draft-${(0,R.Os)()}`);try{(0,p.writeFileSync)(D,_),(0,p.renameSync)(D,a)}finally{(0,p.rmSync)(D,{force:!0})}}}),6109:(function(z,L,t){t.d(L,{K:function(){return p},y:function(){return I}});var R=t(9370);function p(M,v,P){const o=/^[ \t]+(?=")/m.exec(M)?.[0]??"  ",i=!o.startsWith("	"),a=M.includes(`\r
`)?`\r
`:`
`,_={insertSpaces:i,tabSize:i?o.length:4,eol:a};return(0,R.ct)(M,(0,R.JP)(M,v,P,{formattingOptions:_}))}function I(M,v){const P=(0,R.cZ)(M),o=P&&(0,R.Wc)(P,v),i=o?.parent?.type==="property"?o.parent:o,a=i?.parent?.children;if(!i?.parent||!a)return M;const[_,E]=[a[a.indexOf(i)-1],a[a.indexOf(i)+1]],D=(j,S)=>M.slice(0,j)+M.slice(S);return _?D(_.offset+_.length,i.offset+i.length):E?D(i.offset,E.offset):D(i.parent.offset+1,i.parent.offset+i.parent.length-1)}}),6582:(function(z,L,t){t.d(L,{GV:function(){return a},PS:function(){return S},dV:function(){return j},eo:function(){return _},g7:function(){return D},yR:function(){return E}});var R=t(9683),p=t(4619),I=t(8670),M=t(6809),v=t(3024),P=t.n(v),o=t(6760),i=t.n(o);function a(f){return{changes:[...new Map(f.flatMap(({changes:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:f.flatMap(({warnings:m})=>m)}}var _={changes:[],warnings:[]};function E(f){if(!(0,v.existsSync)(f))return;const O=(0,v.readFileSync)(f);return(0,M.g7)(O,f),O.toString().replace(/^\ufeff/,"")}function D({root:f},O){const m=(0,o.join)(f,O);if((0,p.nx)(f,(0,p.Ye)(m))!==void 0)return m;throw new M.z7("outside-project",`${O} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function j(f,O,m){return E(f)===O?_:{changes:[{file:f,does:m,apply:()=>{const K=(0,p.Ye)(f),U=(0,v.statSync)(K,{throwIfNoEntry:!1})?.mode;(0,v.mkdirSync)((0,o.dirname)(K),{recursive:!0}),(0,R.fR)(K,O,(0,o.dirname)(K)),U!==void 0&&(0,v.chmodSync)(K,U)}}],warnings:[]}}function S(f,O,m){const B=j(f,O,m);return B.changes.length===0||!/^(\{\s*\})?$/.test(O.trim())||!(0,I._N)(f)?.isFile()?B:{changes:[{file:f,does:m,apply:()=>(0,v.rmSync)(f)}],warnings:[]}}}),4679:(function(z,L,t){t.d(L,{$6:function(){return f},$t:function(){return w},BC:function(){return s},Fi:function(){return Z},JH:function(){return A},OH:function(){return G},Pj:function(){return tn},Tr:function(){return K},ZV:function(){return u},aE:function(){return F},aR:function(){return $},bF:function(){return Q},fq:function(){return T},hi:function(){return V},jq:function(){return y},m9:function(){return O},ng:function(){return m},r5:function(){return B},ri:function(){return h},tF:function(){return c},yv:function(){return l}});var R=t(6215),p=t(6109),I=t(6582),M=t(6470),v=t(9683),P=t(4619),o=t(8670),i=t(6809),a=t(6760),_=t.n(a),E=t(3024),D=t.n(E),j=(0,o.Yj)().check((0,o.WN)(),(0,o.m9)(1)),S=(0,o.Ik)({sandbox:(0,o.lq)((0,o.$8)(R.G)),ide:(0,o.lq)(j),allowedDomains:(0,o.lq)((0,o.YO)(j)),denyRead:(0,o.lq)((0,o.YO)(j))});function f(){if((0,o.Ok)())throw new i.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,P.Ye)(O(n||e||"~/.taskfence"))}function O(n){return(0,a.resolve)((0,P.up)(n))}var m=()=>(0,a.join)(f(),"config.json");function B(){const n=m(),e=(0,I.yR)(n);if(!e?.trim())return{};const g={code:"invalid-config",name:"the config",schema:S,comments:!0,fields:()=>`The fields are ${Object.keys(S.shape).join(", ")}.`};return(0,M.u)(e,{file:n,line:1},g).value}function K(n){const e=m(),r=(0,I.yR)(e),{changes:g}=(0,I.dV)(e,(0,p.K)(r?.trim()?r:`{}
`,["ide"],n),"save the editor");for(const C of g)C.apply()}var U=50,H=63,s=n=>(0,o.sc)(n).slice(0,6);function c(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${s(n)}`;const r=[...e.join("-")];return r.length<=U?r.join(""):`${r.slice(0,U-7).join("").replace(/-[^-]{0,15}$/,"")}-${s(r.join(""))}`}function $(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function u({repository:n,name:e,clone:r}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,H-7).replace(/-$/,"")}-${s(r)}`}function l(n){const e=(0,P.t1)(n),r=e?.isRepository?(0,o.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||r===void 0||/^[^/]+:/.test(r)?r:(0,a.resolve)(e.root,r)}var h=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function y(n,e,r={}){const g=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,o.Ii)(n,e,{...r,env:{GIT_TERMINAL_PROMPT:g,...r.env}});if(C.status===0)return C.stdout.toString();throw new i.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function A(n,e,r=[]){const g=y(n,["ls-remote","--symref","--",e,...r]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(g)?.[1],refs:new Map([...g.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",Y=""])=>[Y,C]))}}var d=(0,o.Ik)({description:(0,o.Yj)(),origin:(0,o.Yj)(),base:(0,o.Yj)(),sandbox:(0,o.$8)(R.G),createdAt:(0,o.Yj)(),git:(0,o.lq)((0,o.g1)((0,o.Yj)(),(0,o.Yj)())),start:(0,o.lq)((0,o.Yj)())}),W=({folder:n})=>(0,a.join)(n,"task.json"),T=({repository:n,name:e})=>`${n}/${e}`;function w(n,e){return{...(0,o.IV)(f(),`${n}/${e}`),repository:n,name:e}}function V(n){const e=`${JSON.stringify(d.parse(n),null,2)}
`;(0,v.fR)(W(n),e,n.folder)}function F(n){const{data:e}=d.safeParse((0,i.qF)((0,i.CD)(()=>(0,E.readFileSync)(W(n),"utf8"))));return e&&{...n,...e}}function G(n){const e=g=>new i.z7("broken-task",`Task ${T(n)} is broken: ${g}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${T(n)}\`.`),r=F(n);if(!r)throw e(`${W(n)} cannot be read.`);if(r.start===void 0||!(0,E.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,P.Ye)(n.clone)!==n.clone||!(0,E.existsSync)((0,a.join)(n.clone,".git")))throw e("its clone is gone.");return{...r,start:r.start}}function Q(){const n=(0,a.join)(f(),"tasks");return X(n).flatMap(e=>X((0,a.join)(n,e)).map(r=>w(e,r)))}function X(n){return((0,E.existsSync)(n)?(0,E.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(r=>r.isDirectory()?r.name:[]).sort()}function Z(n,e=Q()){return e.filter(({name:r})=>r===n.name).length>1?T(n):n.name}function tn(n,e){const r=Q(),g=(0,P.Ye)((0,a.resolve)(e)),C=(0,o.oj)(g),Y=k=>{if(r.length===0)return"Start one with `taskfence new <description>`.";const rn=k.map(sn=>Z(sn,r));return`Name one of: ${(0,i.yU)(rn,20)}.`};if(n.length===0){if(C)return{...C,repository:(0,a.basename)((0,a.dirname)(C.folder)),name:(0,a.basename)(C.folder)};throw new i.z7("no-such-task",`${g} is not in a task's clone.`,Y(r))}const x=n.join(" "),J=x.normalize("NFC"),b=r.filter(k=>k.name===J||T(k)===J),N=b.length>0||/^\S*\/\S*$|^\.+$/.test(x)?b:r.filter(k=>k.name===c(x));if(N.length===0)throw new i.z7("no-such-task",`There is no task named "${x}".`,Y(r));const q=N.length>1?l(e):void 0,en=k=>(0,P.nx)(k.clone,g)!==void 0||q!==void 0&&F(k)?.origin===q,[nn,...on]=N.length>1?N.filter(en):N;if(nn&&on.length===0)return nn;throw new i.z7("ambiguous-task",`Several repositories have a task named "${x}".`,Y(N))}}),3360:(function(z,L,t){t.r(L),t.d(L,{completionCommand:function(){return K}});var R=t(4679),p=t(6109),I=t(6582),M=t(6470),v=t(9683),P=t(4619),o=t(8670),i=t(8176),a=t(685),_=t(6809),E=s=>`command taskfence completion ${s} --names 2>/dev/null`;function D(s){return s.flatMap(({path:c,options:$})=>$.flatMap(({flags:u,values:l})=>l?{at:u.map(h=>`${c} ${h}`),values:l}:[]))}function j(s,c){const $=h=>h.map(_.r7).join("|"),u=D(s),l=[...u.map(({at:h,values:y})=>`${h.map(A=>`${(0,_.r7)(`${A}:`)}*`).join("|")}) ${c.values(y)}`),...s.flatMap(({path:h,commands:y,options:A,operands:d})=>[`${(0,_.r7)(`${h}:-`)}*) ${c.described(A.flatMap(({flags:W,description:T})=>W.map(w=>[w,T])))}`,`${(0,_.r7)(`${h}:`)}*) ${y.length>0?c.described(y.map(({name:W,description:T})=>[W,T])):c.values(d)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${$(s.slice(1).map(({path:h})=>h))}) at="$at $word" ;;
      ${$(u.flatMap(({at:h})=>h))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${l.map(h=>`    ${h} ;;`).join(`
`)}
  esac`}function S(s){const c=u=>`offered=${(0,_.r7)(u.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${j(s,{described:u=>c(u.map(([l])=>l)),values(u){return u==="files"?"files=yes":u==="tasks"?`offered=$(${E("bash")})`:c(u)}})}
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
`}function f(s){return`#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${j(s,{described:$=>`offered=(${$.map(u=>(0,_.r7)(u.join(":"))).join(" ")})`,values($){return $==="files"?"_files; return":`offered=(${$==="tasks"?`$(${E("zsh")})`:$.map(_.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function O(s){const c=l=>`'${l.replace(/['\\]/g,"\\$&")}'`,$=l=>l==="files"?"-F":`-a ${c(l==="tasks"?`(${E("fish")})`:l.join(" "))}`,u=s.flatMap(({path:l,commands:h,options:y,operands:A})=>[...h.map(({name:d,description:W})=>`-a ${d} -d ${c(W)}`),...y.map(({flags:d,description:W,values:T})=>{const w=d.map(F=>F.replace(/^--?/,G=>G==="-"?"-s ":"-l ")),V=T===void 0?[]:[T==="files"?"-r":"-x",$(T)];return[...w,...V,"-d",c(W)].join(" ")}),...A.length>0?[$(A)]:[]].map(d=>`complete -c taskfence -n '__taskfence_at ${l}' ${d}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${s.map(({path:l})=>c(l)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${D(s).flatMap(({at:l})=>l.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${u.join(`
`)}
`}var m={bash:S,zsh:f,fish:O},B={name:"tasks",path:"files",plan:"files",host:[...a.Wq,"all","git"]};function K(s,c,{names:$}){$?(0,i.yy)((0,R.bF)().map((u,l,h)=>(0,R.Fi)(u,h))):process.stdout.write(m[c](U(s,s.name())))}function U(s,c,$=[]){const u=s.createHelp();u.showGlobalOptions=!0;const l=u.visibleCommands(s),[h]=s.registeredArguments,y={path:c,commands:l.map(d=>({name:d.name(),description:d.description()})),options:[...u.visibleOptions(s),...u.visibleGlobalOptions(s)].map(d=>({flags:[d.long??[],d.short??[]].flat(),description:d.description,values:d.required?H(d,/<([\w-]+)/.exec(d.flags)?.[1]):void 0})),operands:s.name()==="help"?$:H(h,h?.name())},A=y.commands.map(({name:d})=>d);return[y,...l.flatMap(d=>U(d,`${c} ${d.name()}`,A))]}function H(s,c=""){return s?.argChoices??B[c]??[]}})};
