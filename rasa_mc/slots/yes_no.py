"""Whether a reply says yes or no."""

from __future__ import annotations

import re

_UNSURE = re.compile(
    r"\b(not (sure|certain)|no (idea|clue)|(don't|dont|do not) (know|understand|get it|remember)|dunno|maybe|"
    r"perhaps|yes (and|or) no)\b"
)
_YES = re.compile(
    r"(y+e+s+|y[eau]+[hp]?|yse|y|aye|sure|ok+(ay)?|k|alright|all right|correct|right(?! now| away)|exactly|indeed|"
    r"absolutely|definitely|certainly|of course|affirmative|true|confirm(ed)?|agreed?|perfect|fine|great|"
    r"good(?! (morning|afternoon|evening|night|day))|please(?=$| do)|do it|book it|go (ahead|for it)|spot on|why not|"
    r"no (problem|worries)|not a problem|(that|it) (works|will do|will work|would be \w+)|(sounds|looks|seems) "
    r"(good|right|fine|great|ok|okay|correct)|(that's|thats|that is|it's|its|it is|all|everything is|you're) "
    r"(all )?(it|right|correct|fine|good|great|perfect|ok|okay|the one)|you got it|"
    r"(i|we|it) (do|am|are|is|did|have|will|would)(?=$| please| yes| thanks| need| want| like)|"
    r"(i|we) (need|want|would like) (one|it|that|some)$|\N{THUMBS UP SIGN}|\N{WHITE HEAVY CHECK MARK})(?!\w|')"
)
_NO = re.compile(
    r"(no+|nope|nah+|naw|n|negative|false|never(?! mind)|wrong|incorrect|none|not (really|quite|at all|that|right|"
    r"correct|exactly|now|needed|necessary|for me|today|this time)|(absolutely|definitely|certainly|of course) not|"
    r"(that's|thats|that is|it's|its|it is|this is) (not|wrong|incorrect)|(that|it) (isn't|isnt|doesn't|doesnt)|"
    r"(please |i |we )?(do not|don't|dont)|(i|we) (haven't|won't|didn't|wouldn't)|(i'm|im|i am|we're|we are) not|"
    r"(i'd |i would )?rather not|\N{THUMBS DOWN SIGN})(?!\w|')"
)
_HESITATION = re.compile(
    r"^((oh|ah|um+|uh+|er+m?|hm+|well|actually|sorry|thanks|thank you|wait|oops) )+"
)
_RESERVATION = re.compile(r"\b(no|not|but|wait|except|wrong|hold on|hang on|what|how|why)\b|n't\b")


def normalized(text: str) -> str:
    """Lower case, without punctuation or a hesitant start."""
    text = text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return _HESITATION.sub("", " ".join(re.sub(r"[.,!?;:()\"*-]", " ", text).split()))


def yes_or_no(text: str) -> bool | None:
    """None if the reply says neither, or hedges its yes."""
    words = normalized(text)
    if _UNSURE.search(words):
        return None
    yes = _YES.match(words)
    if _NO.match(words) and not (yes and words.startswith(("no ", "not "))):
        return False
    if not yes:
        return None
    rest = words[yes.end() :].strip()
    if _NO.fullmatch(rest):  # "yeah, no"
        return False
    return True if _YES.fullmatch(rest) or not _RESERVATION.search(rest) else None
