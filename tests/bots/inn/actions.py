from rasa_sdk import Action, FormValidationAction


class ValidateRoomForm(FormValidationAction):
    def name(self):
        return "validate_room_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        return domain_slots + ["cot"] * bool(tracker.get_slot("children"))

    def validate_nights(self, value, dispatcher, tracker, domain):
        if value <= 14:
            return {"nights": value}
        dispatcher.utter_message("We take bookings of up to 14 nights.")
        return {"nights": None}


class AskNights(Action):
    def name(self):
        return "action_ask_nights"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("And how many nights will you stay?")
        return []


class CallReception(Action):
    def name(self):
        return "action_call_reception"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("I'll fetch someone from reception.")
        return []
