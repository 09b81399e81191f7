"""What there is to do inside a place: seats, menus, dancing, the DJ deck and the photo booth."""
