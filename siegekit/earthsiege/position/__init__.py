from siegekit.earthsiege.position.turn import Position as Position
