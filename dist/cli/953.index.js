"use strict";exports.id=953,exports.ids=[953],exports.modules={4647:(function(z,A,t){t.d(A,{ET:function(){return y},fR:function(){return i},v8:function(){return o}});var D=t(5987),P=t(3024),W=t.n(P),p=t(6760),$=t.n(p);function y(a,_){try{return _(a)}finally{(0,P.closeSync)(a)}}function o(a,_){return y((0,P.openSync)(a,"wx",384),h=>{const v=_(R=>(0,P.writeFileSync)(h,R));return(0,P.fsyncSync)(h),v})}function i(a,_,h){const v=(0,p.join)(h,`draft-${(0,D.Os)()}`);try{(0,P.writeFileSync)(v,_),(0,P.renameSync)(v,a)}finally{(0,P.rmSync)(v,{force:!0})}}}),2453:(function(z,A,t){t.d(A,{GV:function(){return a},PS:function(){return k},dV:function(){return R},eo:function(){return _},g7:function(){return v},yR:function(){return h}});var D=t(4647),P=t(5987),W=t(4943),p=t(5951),$=t(3024),y=t.n($),o=t(6760),i=t.n(o);function a(f){return{changes:[...new Map(f.flatMap(({changes:m})=>m).map(m=>[`${m.file}\0${m.does}`,m])).values()],warnings:f.flatMap(({warnings:m})=>m)}}var _={changes:[],warnings:[]};function h(f){if(!(0,$.existsSync)(f))return;const M=(0,$.readFileSync)(f);return(0,p.g7)(M,f),M.toString().replace(/^\ufeff/,"")}function v({root:f},M){const m=(0,o.join)(f,M);if((0,P.nx)(f,(0,P.Ye)(m))!==void 0)return m;throw new p.z7("outside-project",`${M} leads outside the project, through a link.`,"Replace the link with a plain file or folder, and try again.")}function R(f,M,m){return h(f)===M?_:{changes:[{file:f,does:m,apply:()=>{const S=(0,P.Ye)(f),B=(0,$.statSync)(S,{throwIfNoEntry:!1})?.mode;(0,$.mkdirSync)((0,o.dirname)(S),{recursive:!0}),(0,D.fR)(S,M,(0,o.dirname)(S)),B!==void 0&&(0,$.chmodSync)(S,B)}}],warnings:[]}}function k(f,M,m){const K=R(f,M,m);return K.changes.length===0||!/^(\{\s*\})?$/.test(M.trim())||!(0,W._N)(f)?.isFile()?K:{changes:[{file:f,does:m,apply:()=>(0,$.rmSync)(f)}],warnings:[]}}}),6109:(function(z,A,t){t.d(A,{K:function(){return P},y:function(){return W}});var D=t(9370);function P(p,$,y){const o=/^[ \t]+(?=")/m.exec(p)?.[0]??"  ",i=!o.startsWith("	"),a=p.includes(`\r
`)?`\r
`:`
`,_={insertSpaces:i,tabSize:i?o.length:4,eol:a};return(0,D.ct)(p,(0,D.JP)(p,$,y,{formattingOptions:_}))}function W(p,$){const y=(0,D.cZ)(p),o=y&&(0,D.Wc)(y,$),i=o?.parent?.type==="property"?o.parent:o,a=i?.parent?.children;if(!i?.parent||!a)return p;const[_,h]=[a[a.indexOf(i)-1],a[a.indexOf(i)+1]],v=(R,k)=>p.slice(0,R)+p.slice(k);return _?v(_.offset+_.length,i.offset+i.length):h?v(i.offset,h.offset):v(i.parent.offset+1,i.parent.offset+i.parent.length-1)}}),5327:(function(z,A,t){t.d(A,{$6:function(){return f},$t:function(){return w},BC:function(){return s},Fi:function(){return X},JH:function(){return I},OH:function(){return Z},Pj:function(){return tn},Tr:function(){return S},ZV:function(){return u},aE:function(){return F},aR:function(){return O},bF:function(){return H},fq:function(){return j},hi:function(){return J},jq:function(){return T},m9:function(){return M},ng:function(){return m},r5:function(){return K},ri:function(){return E},tF:function(){return c},yv:function(){return l}});var D=t(6215),P=t(6109),W=t(2453),p=t(4647),$=t(5987),y=t(1766),o=t(4943),i=t(5951),a=t(6760),_=t.n(a),h=t(3024),v=t.n(h),R=(0,o.Yj)().check((0,o.WN)(),(0,o.m9)(1)),k=(0,o.Ik)({sandbox:(0,o.lq)((0,o.$8)(D.G)),ide:(0,o.lq)(R),allowedDomains:(0,o.lq)((0,o.YO)(R)),denyRead:(0,o.lq)((0,o.YO)(R))});function f(){if((0,o.Ok)())throw new i.z7("inside-sandbox","Tasks are managed on the host, and this is inside a task's sandbox.","Leave the sandbox, or use another terminal.");const{TASKFENCE_HOME:n,TASK_HOME:e}=process.env;return(0,$.Ye)(M(n||e||"~/.taskfence"))}function M(n){return(0,a.resolve)((0,$.up)(n))}var m=()=>(0,a.join)(f(),"config.json");function K(){const n=m(),e=(0,W.yR)(n);if(!e?.trim())return{};const g={code:"invalid-config",name:"the config",schema:k,comments:!0,fields:()=>`The fields are ${Object.keys(k.shape).join(", ")}.`};return(0,y.u)(e,{file:n,line:1},g).value}function S(n){const e=m(),r=(0,W.yR)(e),{changes:g}=(0,W.dV)(e,(0,P.K)(r?.trim()?r:`{}
`,["ide"],n),"save the editor");for(const C of g)C.apply()}var B=50,G=63,s=n=>(0,o.sc)(n).slice(0,6);function c(n){const e=n.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}","gu"),"").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);if(!e)return`task-${s(n)}`;const r=[...e.join("-")];return r.length<=B?r.join(""):`${r.slice(0,B-7).join("").replace(/-[^-]{0,15}$/,"")}-${s(r.join(""))}`}function O(n){return n.replace(/\/*(\.git)?\/*$/,"").split(/[/:]/).at(-1)?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu,"-").replace(/^[.-]+/,"")||"repository"}function u({repository:n,name:e,clone:r}){return`${(`claude ${n.slice(0,16)} ${e}`.toLowerCase().match(/[a-z0-9]+/g)??[]).join("-").slice(0,G-7).replace(/-$/,"")}-${s(r)}`}function l(n){const e=(0,$.t1)(n),r=e?.isRepository?(0,o.gG)(e.root,["remote","get-url","origin"]):void 0;return!e||r===void 0||/^[^/]+:/.test(r)?r:(0,a.resolve)(e.root,r)}var E=n=>n.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/,"$1$2");function T(n,e,r={}){const g=process.stdin.isTTY?process.env.GIT_TERMINAL_PROMPT??"1":"0",C=(0,o.Ii)(n,e,{...r,env:{GIT_TERMINAL_PROMPT:g,...r.env}});if(C.status===0)return C.stdout.toString();throw new i.z7("origin-unreachable",`Could not read from origin: ${C.stderr.replace(/\s+/g," ")||"git was stopped."}`,"Check that `git fetch origin` works in the repository, then try again.")}function I(n,e,r=[]){const g=T(n,["ls-remote","--symref","--",e,...r]);return{head:/^ref: refs\/heads\/(.+)\tHEAD$/m.exec(g)?.[1],refs:new Map([...g.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([,C="",N=""])=>[N,C]))}}var d=(0,o.Ik)({description:(0,o.Yj)(),origin:(0,o.Yj)(),base:(0,o.Yj)(),sandbox:(0,o.$8)(D.G),createdAt:(0,o.Yj)(),git:(0,o.lq)((0,o.g1)((0,o.Yj)(),(0,o.Yj)())),start:(0,o.lq)((0,o.Yj)())}),L=({folder:n})=>(0,a.join)(n,"task.json"),j=({repository:n,name:e})=>`${n}/${e}`;function w(n,e){return{...(0,o.IV)(f(),`${n}/${e}`),repository:n,name:e}}function J(n){const e=`${JSON.stringify(d.parse(n),null,2)}
`;(0,p.fR)(L(n),e,n.folder)}function F(n){const{data:e}=d.safeParse((0,i.qF)((0,i.CD)(()=>(0,h.readFileSync)(L(n),"utf8"))));return e&&{...n,...e}}function Z(n){const e=g=>new i.z7("broken-task",`Task ${j(n)} is broken: ${g}`,`Save what you need from ${n.clone}, then run \`taskfence rm --force ${j(n)}\`.`),r=F(n);if(!r)throw e(`${L(n)} cannot be read.`);if(r.start===void 0||!(0,h.existsSync)(n.config))throw e("`taskfence new` has not finished it.");if((0,$.Ye)(n.clone)!==n.clone||!(0,h.existsSync)((0,a.join)(n.clone,".git")))throw e("its clone is gone.");return{...r,start:r.start}}function H(){const n=(0,a.join)(f(),"tasks");return V(n).flatMap(e=>V((0,a.join)(n,e)).map(r=>w(e,r)))}function V(n){return((0,h.existsSync)(n)?(0,h.readdirSync)(n,{withFileTypes:!0}):[]).flatMap(r=>r.isDirectory()?r.name:[]).sort()}function X(n,e=H()){return e.filter(({name:r})=>r===n.name).length>1?j(n):n.name}function tn(n,e){const r=H(),g=(0,$.Ye)((0,a.resolve)(e)),C=(0,o.oj)(g),N=U=>{if(r.length===0)return"Start one with `taskfence new <description>`.";const rn=U.map(sn=>X(sn,r));return`Name one of: ${(0,i.yU)(rn,20)}.`};if(n.length===0){if(C)return{...C,repository:(0,a.basename)((0,a.dirname)(C.folder)),name:(0,a.basename)(C.folder)};throw new i.z7("no-such-task",`${g} is not in a task's clone.`,N(r))}const x=n.join(" "),b=x.normalize("NFC"),Q=r.filter(U=>U.name===b||j(U)===b),Y=Q.length>0||/^\S*\/\S*$|^\.+$/.test(x)?Q:r.filter(U=>U.name===c(x));if(Y.length===0)throw new i.z7("no-such-task",`There is no task named "${x}".`,N(r));const q=Y.length>1?l(e):void 0,en=U=>(0,$.nx)(U.clone,g)!==void 0||q!==void 0&&F(U)?.origin===q,[nn,...on]=Y.length>1?Y.filter(en):Y;if(nn&&on.length===0)return nn;throw new i.z7("ambiguous-task",`Several repositories have a task named "${x}".`,N(Y))}}),4953:(function(z,A,t){t.r(A),t.d(A,{completionCommand:function(){return S}});var D=t(5327),P=t(6109),W=t(2453),p=t(4647),$=t(5987),y=t(1766),o=t(4943),i=t(8378),a=t(685),_=t(5951),h=s=>`command taskfence completion ${s} --names 2>/dev/null`;function v(s){return s.flatMap(({path:c,options:O})=>O.flatMap(({flags:u,values:l})=>l?{at:u.map(E=>`${c} ${E}`),values:l}:[]))}function R(s,c){const O=E=>E.map(_.r7).join("|"),u=v(s),l=[...u.map(({at:E,values:T})=>`${E.map(I=>`${(0,_.r7)(`${I}:`)}*`).join("|")}) ${c.values(T)}`),...s.flatMap(({path:E,commands:T,options:I,operands:d})=>[`${(0,_.r7)(`${E}:-`)}*) ${c.described(I.flatMap(({flags:L,description:j})=>L.map(w=>[w,j])))}`,`${(0,_.r7)(`${E}:`)}*) ${T.length>0?c.described(T.map(({name:L,description:j})=>[L,j])):c.values(d)}`])];return`  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${O(s.slice(1).map(({path:E})=>E))}) at="$at $word" ;;
      ${O(u.flatMap(({at:E})=>E))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${l.map(E=>`    ${E} ;;`).join(`
`)}
  esac`}function k(s){const c=u=>`offered=${(0,_.r7)(u.join(" "))}`;return`# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${R(s,{described:u=>c(u.map(([l])=>l)),values(u){return u==="files"?"files=yes":u==="tasks"?`offered=$(${h("bash")})`:c(u)}})}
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
${R(s,{described:O=>`offered=(${O.map(u=>(0,_.r7)(u.join(":"))).join(" ")})`,values(O){return O==="files"?"_files; return":`offered=(${O==="tasks"?`$(${h("zsh")})`:O.map(_.r7).join(" ")})`}})}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`}function M(s){const c=l=>`'${l.replace(/['\\]/g,"\\$&")}'`,O=l=>l==="files"?"-F":`-a ${c(l==="tasks"?`(${h("fish")})`:l.join(" "))}`,u=s.flatMap(({path:l,commands:E,options:T,operands:I})=>[...E.map(({name:d,description:L})=>`-a ${d} -d ${c(L)}`),...T.map(({flags:d,description:L,values:j})=>{const w=d.map(F=>F.replace(/^--?/,Z=>Z==="-"?"-s ":"-l ")),J=j===void 0?[]:[j==="files"?"-r":"-x",O(j)];return[...w,...J,"-d",c(L)].join(" ")}),...I.length>0?[O(I)]:[]].map(d=>`complete -c taskfence -n '__taskfence_at ${l}' ${d}`));return`# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${s.map(({path:l})=>c(l)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${v(s).flatMap(({at:l})=>l.map(c)).join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${u.join(`
`)}
`}var m={bash:k,zsh:f,fish:M},K={name:"tasks",path:"files",plan:"files",host:[...a.Wq,"all","git"]};function S(s,c,{names:O}){O?(0,i.yy)((0,D.bF)().map((u,l,E)=>(0,D.Fi)(u,E))):process.stdout.write(m[c](B(s,s.name())))}function B(s,c,O=[]){const u=s.createHelp();u.showGlobalOptions=!0;const l=u.visibleCommands(s),[E]=s.registeredArguments,T={path:c,commands:l.map(d=>({name:d.name(),description:d.description()})),options:[...u.visibleOptions(s),...u.visibleGlobalOptions(s)].map(d=>({flags:[d.long??[],d.short??[]].flat(),description:d.description,values:d.required?G(d,/<([\w-]+)/.exec(d.flags)?.[1]):void 0})),operands:s.name()==="help"?O:G(E,E?.name())},I=T.commands.map(({name:d})=>d);return[T,...l.flatMap(d=>B(d,`${c} ${d.name()}`,I))]}function G(s,c=""){return s?.argChoices??K[c]??[]}})};
